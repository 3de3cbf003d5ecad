<!-- The action, the approach and the dice of an attempt, with its exact odds. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    COMMON_ROWS,
    handChance,
    KINDS,
    MOST,
    prospectOf,
    usesOf,
    type Character,
    type Kind,
    type Terms,
  } from '@riposte/engine/systems/twin-dice';
  import { Choice, percent, wordOptions } from '$lib';
  import { rowOption, useTwinDice } from '../table.ts';
  import Odds from './Odds.svelte';

  interface Props {
    /** Left out when several will roll, each with their own odds. */
    character?: Character;
    terms: Terms;
    mayAddDice?: boolean;
    /** An attempt table picks the action and the approach. */
    isByTable?: boolean;
  }
  let {
    character,
    terms = $bindable(),
    mayAddDice = false,
    isByTable = !!character?.shown,
  }: Props = $props();
  const table = useTwinDice();

  const BASES = [
    { value: 'both', label: 'Both', actionDice: 1, approachDice: 1 },
    { value: 'action', label: 'Action only', actionDice: 2, approachDice: 0 },
    { value: 'approach', label: 'Approach only', actionDice: 0, approachDice: 2 },
  ] as const;
  const [BOTH, ACTION, APPROACH] = BASES;

  const base = $derived(terms.approachDice ? (terms.actionDice ? BOTH : APPROACH) : ACTION);
  const kinds = $derived(KINDS.filter((kind) => terms[`${kind}Dice`]));
  const extraOf = (kind: Kind) => terms[`${kind}Dice`] - base[`${kind}Dice`];
  const extra = $derived(extraOf('action') + extraOf('approach'));
  const difficulty = $derived(extra ? (terms.harder ? 'harder' : 'easier') : 'usual');

  function setDice(uses: string, level: string) {
    const { actionDice, approachDice } = BASES.find(({ value }) => value === uses) ?? BOTH;
    const harder = level === 'harder';
    if (uses === base.value && extra && level !== 'usual') return void (terms.harder = harder);
    terms = { ...terms, actionDice, approachDice, harder };
    if (level !== 'usual') terms[actionDice ? 'actionDice' : 'approachDice'] += 1;
  }

  function rowOptions(kind: Kind) {
    const die = character && { sides: character.dice[kind], scratched: character.scratched[kind] };
    return COMMON_ROWS[kind].map((row) =>
      rowOption(table.setup, row, die && percent(handChance({ row, ...die }))),
    );
  }

  const extraOptions = (kind: Kind) =>
    Array.from({ length: MOST.extraDice - extra + extraOf(kind) + 1 }, (_, count) => ({
      value: base[`${kind}Dice`] + count,
      label: String(count),
    }));
</script>

{#each isByTable ? [] : kinds as kind (kind)}
  <Choice
    label="{capitalised(kind)}: {usesOf(table.setup, terms[kind])}"
    options={rowOptions(kind)}
    bind:value={() => terms[kind], (name) => (terms = { ...terms, [kind]: name })}
  />
{/each}
<Choice
  label="What matters"
  options={BASES}
  bind:value={() => base.value, (uses) => setDice(uses, difficulty)}
/>
{#if mayAddDice}
  <Choice
    label="Difficulty"
    options={wordOptions(['easier', 'usual', 'harder'])}
    bind:value={() => difficulty, (level) => setDice(base.value, level)}
  />
  {#each extra ? kinds : [] as kind (kind)}
    <Choice
      label="Extra {kind} dice"
      options={extraOptions(kind)}
      bind:value={terms[`${kind}Dice`]}
    />
  {/each}
{/if}
{#if character && !isByTable}<Odds prospect={prospectOf(character, terms)} />{/if}
