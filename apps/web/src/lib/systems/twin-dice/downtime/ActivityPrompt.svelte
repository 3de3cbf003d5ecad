<!-- T11: the narrator says what comes of an activity. -->
<script lang="ts">
  import { HARM_WORDS, KINDS, twin, wishOf } from '@riposte/engine/systems/twin-dice';
  import type { Character, Request } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import Question from '$lib/dock/Question.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import FaceToggles from '../character/FaceToggles.svelte';
  import { useTwinDice } from '../table.ts';

  let {
    prompt,
    request,
    character,
  }: { prompt: string; request: Request<'activity'>; character: Character } = $props();
  const table = useTwinDice();

  const { activity, words, change } = untrack(() => request);
  let restore = $state(
    untrack(() => twin((kind) => (activity === 'recover' ? [...character.scratched[kind]] : []))),
  );
  let note = $state(activity === 'buy' || activity === 'train' ? words : '');
  let changesDie = $state(true);

  const approve = () =>
    table.send({
      type: 'approveActivity',
      prompt,
      restore: twin((kind) =>
        restore[kind].filter((face) => character.scratched[kind].includes(face)),
      ),
      note,
      change: changesDie ? change : null,
    });
</script>

<Question text={wishOf(request)} />
{#if words}<p class="told" dir="auto">{words}</p>{/if}
{#if activity === 'recover'}
  <div class="row">
    {#each KINDS as kind (kind)}
      <FaceToggles
        label="Heal {HARM_WORDS[kind].many} on"
        faces={character.scratched[kind]}
        bind:values={restore[kind]}
      />
    {/each}
  </div>
{:else}
  {#if change}
    <Switch
      label="Change the {change.kind} die from d{character.dice[change.kind]} to d{change.sides}"
      bind:on={changesDie}
    />
  {/if}
  <TextField label="Note on the sheet (optional)" bind:value={note} />
{/if}
<div class="split">
  <button class="large" data-key="x" onclick={() => table.send({ type: 'declineRequest', prompt })}>
    Decline
  </button>
  <button class="large primary" data-key="y" onclick={approve}>Approve</button>
</div>

<style>
  .row {
    column-gap: 1.25rem;
  }
</style>
