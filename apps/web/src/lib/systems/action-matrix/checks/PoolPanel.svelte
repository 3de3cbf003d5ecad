<!-- A pool about to be rolled: its dice, what may be added, and the exact odds. -->
<script lang="ts">
  import { characterIn, known } from '@riposte/engine';
  import {
    cellOf,
    kitInPlay,
    matrixOf,
    rollName,
    STAR_DICE,
    starsIn,
    stakesOf,
    type Extras,
    type Point,
    type Proposed,
  } from '@riposte/engine/systems/action-matrix';
  import type { Snippet } from 'svelte';
  import { Button, Chip, Die, isolated, joined, percent, Question, Term, toggled } from '$lib';
  import OddsBar from '$lib/odds/OddsBar.svelte';
  import { RULES } from '../glossary.ts';
  import { useMatrix } from '../table.ts';

  interface Props {
    call: Proposed;
    /** Which of its sides this is. */
    side?: number;
    extras: Extras;
    /** Why it cannot be rolled just now. */
    obstacle?: string;
    onroll(extras: Extras): void;
    /** Replaces "Roll", which is then not the main choice. */
    action?: string;
    /** More choices, under the odds. */
    children?: Snippet<[Extras]>;
    /** Buttons beside "Roll". */
    aside?: Snippet;
  }
  let {
    call,
    side = 0,
    extras = $bindable(),
    obstacle,
    onroll,
    action,
    children,
    aside,
  }: Props = $props();
  const table = useMatrix();
  const POINTS: [Point, string][] = [
    ['starPoints', '★ Star'],
    ['gold', table.say('★ Gold')],
  ];

  const terms = $derived(known(call.sides[side]));
  const character = $derived(characterIn(table.play, terms.character));
  const cell = $derived(cellOf(terms.test));
  const matrix = $derived(matrixOf(character));
  const isStarred = $derived(!!matrix && cell !== undefined && starsIn(matrix, cell).length > 0);
  const offered = $derived(
    kitInPlay(table.setup, character).filter((item) =>
      item.kind === 'spell'
        ? item.cell === cell
        : cell !== undefined && (item.die ?? item.uses) !== undefined,
    ),
  );
  /** Ticks outlast a change of cell, but count only where they fit. */
  const fitting = $derived({
    items: offered
      .filter(({ id, uses }) => uses !== 0 && extras.items.includes(id))
      .map(({ id }) => id),
    point: isStarred && extras.point && character[extras.point] ? extras.point : undefined,
  });
  const { prospect, odds, chance, goal } = $derived(stakesOf(table, call, side, fitting));
  const whose = $derived(table.ownCharacters.length === 1 ? '' : `${character.name}: `);

  const isSpell = (item: string) => offered.some(({ id, kind }) => id === item && kind === 'spell');
  /** One spell is cast at a time. */
  const goesWith = (ticked: string) => (item: string) =>
    item === ticked || !isSpell(item) || !isSpell(ticked);

  const ticks = $derived([
    ...offered.map(({ id, name, die, uses }) => ({
      name,
      hint: joined([die && `+d${die}`, uses !== undefined && `${uses} left`]),
      checked: fitting.items.includes(id),
      disabled: uses === 0,
      onchange: () => (extras.items = toggled(extras.items, id).filter(goesWith(id))),
    })),
    ...(isStarred ? POINTS : []).map(([point, name]) => ({
      name,
      hint: `+d${STAR_DICE[point]} · ${character[point]} left`,
      checked: fitting.point === point,
      disabled: !character[point],
      onchange: () => (extras.point = fitting.point === point ? undefined : point),
    })),
  ]);
</script>

<Question
  text={whose + rollName(table.setup, { test: terms.test, isQuick: matrix ? undefined : true })}
>
  <span class="row dice" role="group" aria-label="The pool">
    {#each prospect.pool as sides, index (index)}<Die {sides} size={1.9} tone="friend" />{/each}
  </span>
</Question>

{#if ticks.length}
  <div class="row ticks">
    {#each ticks as { name, ...tick }, index (index)}
      <Chip type="checkbox" {...tick}><bdi>{name}</bdi></Chip>
    {/each}
  </div>
{/if}

<OddsBar
  shares={{ foe: odds.failure, decision: odds.mixed, success: odds.success, friend: odds.boon }}
>
  <span>
    {#if side}
      Lose {percent(odds.failure)} · tie {percent(odds.mixed)}
    {:else if action}
      <strong class="good">Success {percent(chance)}</strong> · with a boon {percent(odds.boon)}
    {:else}
      Fail {percent(odds.failure)} · mixed {percent(odds.mixed)} · boon {percent(odds.boon)}
    {/if}
  </span>
  <span class={{ bad: prospect.disadvantage }}>
    <Term rule={prospect.disadvantage ? RULES.disadvantage : RULES.pool} />
  </span>
</OddsBar>

{#if obstacle}<p class="small muted" role="status">
    {isolated(obstacle)}
  </p>{:else}{@render children?.(fitting)}{/if}
<div class="one-line">
  {@render aside?.()}
  <Button
    class="grow"
    large={!action}
    primary={!action}
    key="r"
    disabled={!!obstacle}
    onclick={() => onroll(fitting)}
  >
    {action ?? `Roll · ${percent(chance)} ${goal}`}
  </Button>
</div>

<style>
  .dice {
    gap: 0.1rem;
  }
  .ticks,
  .one-line {
    gap: 0.3rem;
    align-items: stretch;
  }
  .ticks > :global(.chip) {
    flex: auto;
    font-size: 0.8rem;
  }
</style>
