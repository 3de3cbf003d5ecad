<!-- A player describes an attempt, suggests its pair, or both. -->
<script lang="ts">
  import { chanceOf, prospectOf, suggestedTerms } from '@riposte/engine/systems/twin-dice';
  import type { Character } from '@riposte/engine/systems/twin-dice';
  import { FormDialog, keepDraft, percent, Switch, TextField } from '$lib';
  import { useTwinDice } from '../table.ts';
  import ActorChoice from './ActorChoice.svelte';
  import TermsFields from './TermsFields.svelte';

  let { actor, onclose }: { actor: Character; onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft(
    () => `try.${actor.id}`,
    () => ({ character: actor.id, terms: suggestedTerms(actor), words: '', isOpen: false }),
  );
  const { fields } = draft;
  const { character, terms, words, isOpen } = $derived(fields);
  const sheet = $derived(table.play.characters[character] ?? actor);
  const suggests = $derived(!isOpen && !sheet.shown);

  function submit() {
    table.tab = 'table';
    const suggestion = { character, words, terms: suggests ? terms : null };
    return table.attempt({ type: 'suggestAttempt', ...suggestion });
  }
</script>

<FormDialog
  title="Try something"
  action={suggests && table.setup.playersRollAtOnce
    ? `Roll · ${percent(chanceOf(prospectOf(sheet, terms)))} success`
    : 'Ask the narrator'}
  {draft}
  {submit}
  {onclose}
>
  <ActorChoice bind:character={fields.character} />
  <TextField
    label="What you do (optional)"
    placeholder="I leap the gap"
    bind:value={fields.words}
  />
  {#if suggests}<TermsFields character={sheet} bind:terms={fields.terms} />{/if}
  {#if !sheet.shown}<Switch label="Leave the dice to the narrator" bind:on={fields.isOpen} />{/if}
</FormDialog>
