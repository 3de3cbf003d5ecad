<!-- What comes of each blow that waits. The first can be changed. -->
<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import {
    consequencesIn,
    isGrave,
    isQuick,
    MOST,
    type TaskOf,
  } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import {
    counted,
    FormDialog,
    isolated,
    joined,
    NumberField,
    Opener,
    Question,
    Switch,
    TextField,
  } from '$lib';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'consequence'> } = $props();
  const table = useMatrix();

  const waiting = $derived(consequencesIn(table.play));
  const tasks = $derived(waiting.map(({ id }) => id));
  const roller = $derived(characterIn(table.play, prompt.task.character));
  const takesHits = $derived(isQuick(characterIn(table.play, prompt.task.victim).ratings));

  function inWords({ character, victim: id, proposed }: TaskOf<'consequence'>): string {
    const [{ name }, victim] = [characterIn(table.play, character), characterIn(table.play, id)];
    const { hits, grave, out, detail } = proposed;
    const wound = isGrave(table, victim, grave) ? 'grave wound' : 'wound';
    const harm = counted(hits, isQuick(victim.ratings) ? 'hit' : wound);
    const sentences = [
      hits > 0 &&
        (id === character ? `${name} takes ${harm}.` : `${name} deals ${harm} to ${victim.name}.`),
      out && `${victim.name} is taken out.`,
      detail && `${name} gains a Detail: ${detail}.`,
    ];
    return joined(sentences, ' ');
  }
</script>

<Question
  text={waiting.length > 1
    ? `What comes of ${waiting.length} rolls`
    : `What comes of ${roller.name}'s roll`}
/>
<ul>
  {#each waiting as task (task.id)}<li class="told">{isolated(inWords(task))}</li>{/each}
</ul>
<div class="split sticky-foot">
  <Opener large key="c" hint={waiting.length > 1 ? 'the first' : undefined}>
    Change…
    {#snippet dialog(onclose)}
      {let ruling = $state({ grave: false, ...untrack(() => prompt.task.proposed) })}
      <FormDialog
        title="What comes of {roller.name}'s roll"
        action="Confirm"
        submit={() => table.attempt({ type: 'confirmConsequence', prompt: prompt.id, ...ruling })}
        {onclose}
      >
        <NumberField
          label={takesHits ? 'Hits' : 'Wounds'}
          max={MOST.hits}
          bind:value={ruling.hits}
        />
        {#if !takesHits && !table.setup.gentleFights}
          <Switch
            label="A crushing blow"
            hint="Even a first wound is grave."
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
