<!-- What comes of each blow that waits. The one that this prompt is about can be changed. -->
<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import {
    consequencesInWords,
    isInPeril,
    isQuick,
    MOST,
  } from '@riposte/engine/systems/action-matrix';
  import {
    FormDialog,
    isolated,
    keepDraft,
    NumberField,
    Opener,
    Question,
    Switch,
    TextField,
  } from '$lib';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'consequence'> } = $props();
  const table = useMatrix();

  const waiting = $derived(consequencesInWords(table));
  const tasks = $derived(waiting.map(({ id }) => id));
  const roller = $derived(characterIn(table.play, prompt.task.character));
  const takesHits = $derived(isQuick(characterIn(table.play, prompt.task.victim).ratings));
</script>

<Question
  text={waiting.length > 1
    ? `What comes of ${waiting.length} rolls`
    : `What comes of ${roller.name}'s roll`}
/>
<ul>
  {#each waiting as { id, text } (id)}<li
      class={['told', { own: waiting.length > 1 && id === prompt.task.id }]}
    >
      {isolated(text)}
    </li>{/each}
</ul>
<div class="split">
  <Opener large key="c" hint={waiting.length > 1 ? 'the marked one' : undefined}>
    Change…
    {#snippet dialog(onclose)}
      {const draft = keepDraft(
        () => `consequence.${prompt.task.id}`,
        () => ({
          grave: false,
          ...prompt.task.proposed,
        }),
      )}
      {const ruling = draft.fields}
      <FormDialog
        title="What comes of {roller.name}'s roll"
        action="Confirm"
        {draft}
        submit={() => table.attempt({ type: 'confirmConsequence', prompt: prompt.id, ...ruling })}
        {onclose}
      >
        <NumberField
          label={takesHits ? 'Hits' : table.say('Wounds')}
          max={MOST.hits}
          bind:value={ruling.hits}
        />
        {#if !takesHits && isInPeril(table, prompt.task.victim)}
          <Switch
            label="A crushing blow"
            hint={table.say('Even a first wound is grave.')}
            bind:on={ruling.grave}
          />
        {/if}
        <Switch label="Taken out" bind:on={ruling.out} />
        <TextField label="A Detail on {roller.name}" bind:value={ruling.detail} />
      </FormDialog>
    {/snippet}
  </Opener>
  <Send large primary key="y" command={{ type: 'confirmConsequences', tasks }}>
    {waiting.length > 1 ? 'Confirm all' : 'Confirm'}
  </Send>
</div>

<style>
  .own {
    padding-left: 0.5rem;
    border-left: 2px solid var(--decision);
  }
</style>
