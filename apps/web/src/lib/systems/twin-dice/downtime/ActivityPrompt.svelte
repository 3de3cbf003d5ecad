<!-- The narrator says what comes of an activity. -->
<script lang="ts">
  import { HARM_WORDS, KINDS, twin, wishOf } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { Button, Question, Switch, TextField } from '$lib';
  import FaceToggles from '../character/FaceToggles.svelte';
  import { requestOf, Send, useTwinDice, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'activity'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const { request, character } = $derived(requestOf(table, asked));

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
  <div class="row" style:column-gap="1.25rem">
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
  <Send large key="x" command={{ type: 'declineRequest', prompt }}>Decline</Send>
  <Button large primary key="y" onclick={approve}>Approve</Button>
</div>
