<script lang="ts">
  import {
    isRatedFor,
    opponentsOf,
    plainTerms,
    stakesOf,
    THRESHOLD,
  } from '@riposte/engine/systems/action-matrix';
  import type { Side, Test } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, keepDraft, namedOptions, NOBODY, percent } from '$lib';
  import { Switch, TextField, Toggles, wordOptions } from '$lib';
  import { DIRE } from '../glossary.ts';
  import { standing, useMatrix } from '../table.ts';
  import ModifierFields from './ModifierFields.svelte';
  import OpposerFields from './OpposerFields.svelte';
  import TestFields from './TestFields.svelte';
  import ThresholdField from './ThresholdField.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  const present = $derived(standing(table));
  const sideOf = (character = '', test: Test): Side => ({ character, ...plainTerms(test) });

  const draft = keepDraft('call', () => {
    const players = present.filter(({ role }) => role === 'player').map(({ id }) => id);
    return {
      kind: 'check' as 'check' | 'save' | 'opposed',
      characters: players,
      check: { cell: 0 } as Test,
      save: { save: 'awareness' } as Test,
      bonus: [] as number[],
      disadvantage: false,
      threshold: THRESHOLD,
      dire: false,
      aimedAt: undefined as string | undefined,
      about: '',
      actor: sideOf(players[0], { cell: 0 }),
      opponent: sideOf(present.findLast(({ id }) => id !== players[0])?.id, { save: 'awareness' }),
    };
  });
  const { fields } = draft;
  const { kind, characters, bonus, disadvantage, threshold, about, actor, opponent } =
    $derived(fields);

  const terms = $derived({
    test: kind === 'save' ? fields.save : fields.check,
    bonus,
    disadvantage,
  });
  const first = $derived(table.play.characters[characters[0] ?? '']);
  const foes = $derived(kind === 'check' && first ? opponentsOf(table.play, first) : []);

  const canRoll = ({ character, test }: Side) =>
    present.some((one) => one.id === character && isRatedFor(one, test));
  const chanceOf = (...sides: Side[]) =>
    sides.every(canRoll) && percent(stakesOf(table, { sides, threshold }).chance);
  const opposedChance = $derived(kind === 'opposed' && chanceOf(actor, opponent));

  function submit() {
    if (kind === 'opposed') {
      if (!actor.character || !opponent.character) return 'Choose two characters.';
      return table.attempt({ type: 'callOpposedRoll', actor, opponent, about });
    }
    const target = foes.find(({ id }) => id === fields.aimedAt)?.id;
    const call = { characters, ...terms, threshold, target, about };
    return table.attempt({ type: 'callRoll', ...call, dire: fields.dire && kind === 'save' });
  }
</script>

<FormDialog
  title="Call for a roll"
  action="Ask for it{opposedChance ? ` · ${opposedChance} success` : ''}"
  {draft}
  {submit}
  {onclose}
>
  <Choice
    label="Kind"
    options={wordOptions(['check', 'save', 'opposed'])}
    bind:value={fields.kind}
  />
  {#if table.play.fight && kind !== 'save'}
    <p class="small muted">A check is its maker's action for the round. A save is not.</p>
  {/if}
  {#if kind === 'opposed'}
    <OpposerFields label="Begun by" bind:side={fields.actor} />
    <OpposerFields label="Opposed by" bind:side={fields.opponent} />
  {:else}
    <Toggles
      label="Who rolls"
      options={namedOptions(
        present,
        ({ id }) => chanceOf({ character: id, ...terms }) || 'no rating',
      )}
      bind:values={fields.characters}
    />
    <TestFields bind:test={fields[kind]} />
    {#if foes.length}
      <Choice
        label="Against"
        options={[...namedOptions(foes), NOBODY]}
        bind:value={fields.aimedAt}
      />
    {/if}
    {#if kind === 'save'}<Switch {...DIRE} bind:on={fields.dire} />{/if}
    <ThresholdField bind:threshold={fields.threshold} />
    <ModifierFields bind:terms={draft.fields} />
  {/if}
  <TextField label="What for (optional)" bind:value={fields.about} />
</FormDialog>
