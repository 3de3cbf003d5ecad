<script lang="ts">
  import {
    checkOdds,
    isRatedFor,
    opponentsOf,
    opposedOdds,
    plainTerms,
    prospectOf,
    successChance,
    THRESHOLD,
    type Character,
    type Side,
    type Test,
  } from '@riposte/engine/systems/action-matrix';
  import {
    Choice,
    FormDialog,
    namedOptions,
    NOBODY,
    percent,
    Switch,
    TextField,
    Toggles,
    wordOptions,
  } from '$lib';
  import { DIRE } from '../glossary.ts';
  import { standing, useMatrix } from '../table.ts';
  import ModifierFields from './ModifierFields.svelte';
  import OpposerFields from './OpposerFields.svelte';
  import TestFields from './TestFields.svelte';
  import ThresholdField from './ThresholdField.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  const present = standing(table);
  const players = present.filter(({ role }) => role === 'player').map(({ id }) => id);
  const sideOf = (character = '', test: Test): Side => ({ character, ...plainTerms(test) });

  let kind = $state<'check' | 'save' | 'opposed'>('check');
  let characters = $state(players);
  let tests = $state<Record<'check' | 'save', Test>>({
    check: { cell: 0 },
    save: { save: 'awareness' },
  });
  let modifiers = $state({ bonus: [] as number[], disadvantage: false });
  let threshold = $state(THRESHOLD);
  let dire = $state(false);
  let aimedAt = $state<string>();
  let about = $state('');
  let actor = $state(sideOf(players[0], { cell: 0 }));
  let opponent = $state(
    sideOf(present.findLast(({ id }) => id !== players[0])?.id, { save: 'awareness' }),
  );

  const terms = $derived({ test: tests[kind === 'save' ? 'save' : 'check'], ...modifiers });
  const first = $derived(table.play.characters[characters[0] ?? '']);
  const foes = $derived(kind === 'check' && first ? opponentsOf(table.play, first) : []);

  const hintFor = (character: Character) =>
    isRatedFor(character, terms.test)
      ? percent(successChance(checkOdds(prospectOf(character, terms), threshold)))
      : 'no rating';

  const opposedChance = $derived.by(() => {
    const [own, other] = [actor, opponent].map((side) => {
      const character = table.play.characters[side.character];
      return character && isRatedFor(character, side.test) && prospectOf(character, side);
    });
    return own && other ? ` · ${percent(successChance(opposedOdds(own, other)))} success` : '';
  });

  function submit() {
    if (kind === 'opposed') {
      if (!actor.character || !opponent.character) return 'Choose two characters.';
      return table.attempt({ type: 'callOpposedRoll', actor, opponent, about });
    }
    const target = foes.find(({ id }) => id === aimedAt)?.id;
    const call = { characters, ...terms, threshold, target, about };
    return table.attempt({ type: 'callRoll', ...call, dire: dire && kind === 'save' });
  }
</script>

<FormDialog
  title="Call for a roll"
  action="Ask for it{kind === 'opposed' ? opposedChance : ''}"
  {submit}
  {onclose}
>
  <Choice label="Kind" options={wordOptions(['check', 'save', 'opposed'])} bind:value={kind} />
  {#if kind === 'opposed'}
    <OpposerFields label="Begun by" bind:side={actor} />
    <OpposerFields label="Opposed by" bind:side={opponent} />
  {:else}
    <Toggles
      label="Who rolls"
      options={namedOptions(standing(table), hintFor)}
      bind:values={characters}
    />
    <TestFields bind:test={tests[kind]} />
    {#if foes.length}
      <Choice label="Against" options={[...namedOptions(foes), NOBODY]} bind:value={aimedAt} />
    {/if}
    {#if kind === 'save'}<Switch {...DIRE} bind:on={dire} />{/if}
    <ThresholdField bind:threshold />
    <ModifierFields bind:terms={modifiers} />
  {/if}
  <TextField label="What for (optional)" bind:value={about} />
</FormDialog>
