<!-- A preset, then a target. The pair and the words can be changed in between. -->
<script lang="ts">
  import { known, listed } from '@riposte/engine';
  import {
    fightersNow,
    INTENTS,
    opposes,
    prospectOf,
    suggestedTerms,
  } from '@riposte/engine/systems/twin-dice';
  import type { Character, Intent, Terms } from '@riposte/engine/systems/twin-dice';
  import { Button, digitKey, FormDialog, Opener, Question, TextField } from '$lib';
  import TargetPicker from '$lib/fight/TargetPicker.svelte';
  import TermsFields from '../checks/TermsFields.svelte';
  import { INTENT_LABELS } from '../glossary.ts';
  import { harmLeft } from '../harm/harm.ts';
  import { Send, summaryOf, useTwinDice, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'declare'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const character = $derived(known(table.play.characters[asked.character]));

  let draft = $state<{ intent: Intent; terms: Terms; words: string }>();

  const fighters = $derived(fightersNow(table.play));
  const isLikely = (one: Character) => opposes(character, one) === (draft?.intent !== 'defend');
  const summary = (terms: Terms) => summaryOf(prospectOf(character, terms));

  /** Everyone declares at once, so it helps to see who has picked whom. */
  function asTarget(target: Character) {
    const others = fighters.filter(
      ({ id }) => id !== target.id && table.play.fight?.declared[id]?.target?.id === target.id,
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
    <Opener class="small fixed" hint="Change or describe" key="c">
      {summary(draft.terms)}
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
  <TargetPicker
    verb={draft.intent === 'other' ? 'On' : INTENT_LABELS[draft.intent]}
    characters={fighters}
    {isLikely}
    {asTarget}
    mayBeNobody={draft.intent === 'other'}
    onpick={declare}
    onback={() => (draft = undefined)}
  />
{:else}
  <div class="spread">
    <Question text="What does {character.name} do?" />
    <Send class="quiet fixed" key="0" command={{ type: 'sitOut', prompt }}>Sit out</Send>
  </div>
  <div class="tiles pairs settling">
    {#each INTENTS as intent, index (intent)}
      {const terms = $derived(suggestedTerms(character, intent))}
      <Button
        large
        hint={summary(terms)}
        key={digitKey(index)}
        onclick={() => (draft = { intent, terms, words: '' })}
      >
        {INTENT_LABELS[intent]}
      </Button>
    {/each}
  </div>
{/if}

<style>
  @media (width >= 80rem) {
    .pairs {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
