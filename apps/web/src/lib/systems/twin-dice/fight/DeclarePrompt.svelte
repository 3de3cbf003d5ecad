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
  import {
    Button,
    digitKey,
    isolated,
    keepDraft,
    Opener,
    Question,
    TableDialog,
    TextField,
  } from '$lib';
  import TargetPicker from '$lib/fight/TargetPicker.svelte';
  import TermsFields from '../checks/TermsFields.svelte';
  import { INTENT_LABELS } from '../glossary.ts';
  import { harmLeft } from '../harm/harm.ts';
  import { Send, summaryOf, turnOf, useTwinDice, withdrawnWords, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'declare'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const character = $derived(known(table.play.characters[asked.character]));

  const draft = keepDraft(
    () => `declare.${turnOf(table, character.id)}`,
    () => ({
      intent: undefined as Intent | undefined,
      terms: suggestedTerms(character),
      words: withdrawnWords(table, character.id).value,
    }),
  );
  const { fields } = draft;
  const { intent, words } = $derived(fields);

  const verb = $derived(intent && intent !== 'other' ? INTENT_LABELS[intent] : 'On');
  const fighters = $derived(fightersNow(table.play));
  const isLikely = (one: Character) => opposes(character, one) === (intent !== 'defend');
  const summary = (terms: Terms) => summaryOf(table.setup, prospectOf(character, terms));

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

  async function declare(target?: string) {
    const declaration = { ...fields, intent: known(intent), target };
    if (await table.send({ type: 'declareAttempt', prompt, ...declaration })) await draft.discard();
  }
</script>

{#if intent}
  <div class="spread">
    <Question
      text={`${table.ownCharacters.length === 1 ? '' : `${character.name}: `}${verb} whom?`}
    />
    <Opener class="small fixed" hint="Change or describe" key="c">
      {summary(fields.terms)}
      {#snippet dialog(onclose)}
        <TableDialog title="{character.name}'s attempt" {onclose}>
          <TextField label="What you do (optional)" bind:value={fields.words} />
          <TermsFields {character} mayAddDice={table.isNarrator} bind:terms={fields.terms} />
          <Button large primary onclick={onclose}>Done</Button>
        </TableDialog>
      {/snippet}
    </Opener>
  </div>
  {#if words}<p class="told small clipped">{isolated(words)}</p>{/if}
  <TargetPicker
    {verb}
    characters={fighters}
    {isLikely}
    {asTarget}
    mayBeNobody={intent === 'other'}
    onpick={declare}
    onback={() => (fields.intent = undefined)}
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
        onclick={() => Object.assign(fields, { intent, terms })}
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
