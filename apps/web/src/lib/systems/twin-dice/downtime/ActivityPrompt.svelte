<!-- The narrator says what comes of an activity. -->
<script lang="ts">
  import { HARM_WORDS, KINDS, twin, wishOf } from '@riposte/engine/systems/twin-dice';
  import { Button, keepDraft, Question, Restored, Switch, TextField } from '$lib';
  import FaceToggles from '../character/FaceToggles.svelte';
  import { requestOf, Send, useTwinDice, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'activity'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const { request, character } = $derived(requestOf(table, asked));

  const { activity, words, change } = $derived(request);
  const draft = keepDraft(
    () => `approval.${request.id}`,
    () => ({
      restore: twin((kind) => (activity === 'recover' ? character.scratched[kind] : [])),
      note: activity === 'buy' || activity === 'train' ? words : '',
      changesDie: true,
    }),
  );
  const { fields } = draft;

  async function approve() {
    const restore = twin((kind) =>
      fields.restore[kind].filter((face) => character.scratched[kind].includes(face)),
    );
    const ruling = { restore, note: fields.note, change: fields.changesDie ? change : null };
    if (await table.send({ type: 'approveActivity', prompt, ...ruling })) await draft.discard();
  }
</script>

<Question text={wishOf(table.setup, request)} />
{#if words}<p class="told" dir="auto">{words}</p>{/if}
<Restored {draft} />
{#if activity === 'recover'}
  <div class="row" style:column-gap="1.25rem">
    {#each KINDS as kind (kind)}
      <FaceToggles
        label="Heal {table.say(HARM_WORDS[kind].many)} on"
        faces={character.scratched[kind]}
        bind:values={fields.restore[kind]}
      />
    {/each}
  </div>
{:else}
  {#if change}
    <Switch
      label="Change the {change.kind} die from d{character.dice[change.kind]} to d{change.sides}"
      bind:on={fields.changesDie}
    />
  {/if}
  <TextField label="Note on the sheet (optional)" bind:value={fields.note} />
{/if}
<div class="split">
  <Send large key="x" command={{ type: 'declineRequest', prompt }}>Decline</Send>
  <Button large primary key="y" onclick={approve}>Approve</Button>
</div>
