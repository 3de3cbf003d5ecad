<!-- T6: a preset, then a target. The pair and the words can be changed in between. -->
<script lang="ts">
  import { listed } from '@riposte/engine';
  import {
    chanceOf,
    INTENTS,
    opposes,
    pairOf,
    prospectOf,
    suggestedTerms,
  } from '@riposte/engine/systems/twin-dice';
  import type { Character, Intent, Terms } from '@riposte/engine/systems/twin-dice';
  import { digitKey } from '$lib/table/keys.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Question from '$lib/dock/Question.svelte';
  import Targets from '$lib/fight/Targets.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { percent } from '$lib/ui/text.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import { INTENT_LABELS } from '../glossary.ts';
  import { harmLeft } from '../harm/harm.ts';
  import { fightersOf, useTwinDice } from '../table.ts';
  import TermsFields from '../checks/TermsFields.svelte';

  let { prompt, character }: { prompt: string; character: Character } = $props();
  const table = useTwinDice();

  let draft = $state<{ intent: Intent; terms: Terms; words: string }>();
  let showsAll = $state(false);

  const fighters = $derived(fightersOf(table));
  const likely = $derived(
    fighters.filter((one) => draft && opposes(character, one) === (draft.intent !== 'defend')),
  );
  const targets = $derived(showsAll ? fighters : likely);

  function summary(terms: Terms) {
    const prospect = prospectOf(character, terms);
    return `${pairOf(prospect)} · ${percent(chanceOf(prospect))}`;
  }

  /** Everyone declares at once, so it helps to see who has picked whom. */
  function asTarget(target: Character) {
    const others = fighters.filter(
      ({ id }) => id !== target.id && table.play.combat?.declared[id]?.target?.id === target.id,
    );
    const left = harmLeft(target);
    const hint = others.length
      ? `${listed(others.map(({ name }) => name))} too`
      : left && `${left.value} harm left`;
    return { value: target.id, label: target.name, hint };
  }

  const declare = (target?: string) =>
    draft && table.send({ type: 'declareAttempt', prompt, ...draft, target });
</script>

{#if draft}
  <div class="spread">
    <Question
      text={draft.intent === 'other' ? 'On whom?' : `${INTENT_LABELS[draft.intent]} whom?`}
    />
    <Opener class="two-line" data-key="c">
      <span class="small">{summary(draft.terms)}</span> <small>Change or describe</small>
      {#snippet dialog(onclose)}
        <FormDialog
          title="{character.name}'s attempt"
          action="Done"
          submit={() => undefined}
          {onclose}
        >
          {#if draft}
            <TextField label="What you do (optional)" bind:value={draft.words} />
            <TermsFields {character} mayAddDice={table.isNarrator} bind:terms={draft.terms} />
          {/if}
        </FormDialog>
      {/snippet}
    </Opener>
  </div>
  <Targets
    verb={draft.intent === 'other' ? 'On' : INTENT_LABELS[draft.intent]}
    isVerbHidden
    targets={targets.map(asTarget)}
    onpick={declare}
  />
  <div class="split settling">
    <button class="quiet" data-key="escape" onclick={() => (draft = undefined)}>Back</button>
    {#if draft.intent === 'other'}<button data-key="0" onclick={() => declare()}>
        No target
      </button>{/if}
    {#if targets.length < fighters.length}
      <button class="quiet" onclick={() => (showsAll = true)}>Someone else…</button>
    {/if}
  </div>
{:else}
  <div class="spread">
    <Question text="What does {character.name} do?" />
    <button class="quiet" data-key="0" onclick={() => table.send({ type: 'sitOut', prompt })}>
      Sit out
    </button>
  </div>
  <div class="tiles presets settling">
    {#each INTENTS as intent, index (intent)}
      {const terms = $derived(suggestedTerms(character, intent))}
      <button
        class="large two-line"
        data-key={digitKey(index)}
        onclick={() => (draft = { intent, terms, words: '' })}
      >
        {INTENT_LABELS[intent]} <small>{summary(terms)}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  .split button {
    padding-inline: 0.2rem;
  }
  .presets {
    grid-template-columns: 1fr 1fr;
  }
  @media (width >= 80rem) {
    .presets {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  .spread > :global(button) {
    flex: none;
    padding-inline: 0.75rem;
  }
</style>
