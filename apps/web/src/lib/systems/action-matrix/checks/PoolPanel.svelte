<!-- A pool about to be rolled: its dice, what may be added, and the exact odds. -->
<script lang="ts">
  import {
    cellOf,
    checkOdds,
    kitInPlay,
    matrixOf,
    opposedOdds,
    prospectOf,
    STAR_DICE,
    starsIn,
    successChance,
    rollName,
    THRESHOLD,
  } from '@riposte/engine/systems/action-matrix';
  import type {
    Character,
    Extras,
    Point,
    Prospect,
    Terms,
  } from '@riposte/engine/systems/action-matrix';
  import type { Snippet } from 'svelte';
  import Question from '$lib/dock/Question.svelte';
  import Die from '$lib/ui/Die.svelte';
  import OddsBar from '$lib/odds/OddsBar.svelte';
  import { toggled } from '$lib/forms/option.ts';
  import Term from '$lib/ui/Term.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { RULES } from '../glossary.ts';
  import { useMatrix } from '../table.ts';

  interface Props {
    character: Character;
    terms: Terms;
    extras: Extras;
    threshold?: number;
    opponent?: Prospect;
    onroll(extras: Extras): void;
    /** Replaces "Roll", which is then not the main choice. */
    action?: string;
    /** More choices, under the odds. */
    children?: Snippet<[Extras]>;
    /** Buttons beside "Roll". */
    aside?: Snippet;
  }
  let {
    character,
    terms,
    extras = $bindable(),
    threshold = THRESHOLD,
    opponent,
    onroll,
    action,
    children,
    aside,
  }: Props = $props();
  const table = useMatrix();
  const POINTS: [Point, string][] = [
    ['starPoints', '★ Star'],
    ['gold', '★ Gold'],
  ];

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
  const prospect = $derived(prospectOf(character, terms, fitting));
  const odds = $derived(
    opponent ? opposedOdds(prospect, opponent) : checkOdds(prospect, threshold),
  );
  const whose = $derived(table.ownCharacters.length === 1 ? '' : `${character.name}: `);

  const tick = (item: string) => (extras = { ...extras, items: toggled(extras.items, item) });
</script>

{#snippet chip(name: string, hint: unknown[], on: boolean, disabled: boolean, onchange: () => void)}
  <label class="chip two-line">
    <input type="checkbox" checked={on} {disabled} {onchange} />
    <bdi>{name}</bdi><small>{hint.filter(Boolean).join(' · ')}</small>
  </label>
{/snippet}

<Question text={whose + rollName(table.setup, character, terms.test)}>
  <span class="row dice" role="group" aria-label="The pool">
    {#each prospect.pool as sides, index (index)}<Die {sides} size={1.9} tone="friend" />{/each}
  </span>
</Question>

{#if offered.length || isStarred}
  <div class="row ticks">
    {#each offered as { id, name, die, uses } (id)}
      {@render chip(
        name,
        [die && `+d${die}`, uses !== undefined && `${uses} left`],
        fitting.items.includes(id),
        uses === 0,
        () => tick(id),
      )}
    {/each}
    {#each isStarred ? POINTS : [] as [point, name] (point)}
      {@render chip(
        name,
        [`+d${STAR_DICE[point]}`, `${character[point]} left`],
        fitting.point === point,
        !character[point],
        () => (extras = { ...extras, point: fitting.point === point ? undefined : point }),
      )}
    {/each}
  </div>
{/if}

<OddsBar
  shares={[
    ['foe', odds.failure],
    ['decision', odds.mixed],
    ['success', odds.success],
    ['friend', odds.boon],
  ]}
/>
<p class="spread small muted odds">
  <span>
    {#if action}<strong class="good">Success {percent(successChance(odds))}</strong>{:else}Fail {percent(
        odds.failure,
      )} · mixed {percent(odds.mixed)}{/if} · boon {percent(odds.boon)}
  </span>
  <span class={{ bad: prospect.disadvantage }}>
    <Term rule={prospect.disadvantage ? RULES.disadvantage : RULES.pool} />
  </span>
</p>

{@render children?.(fitting)}
<div class="buttons">
  {@render aside?.()}
  <button class={['roll', !action && 'primary large']} data-key="r" onclick={() => onroll(fitting)}>
    {action ?? `Roll · ${percent(successChance(odds))} success`}
  </button>
</div>

<style>
  .dice {
    gap: 0.1rem;
  }
  .ticks {
    gap: 0.3rem;
  }
  .chip {
    flex: auto;
    font-size: 0.8rem;
  }
  .chip small {
    font-size: 0.68rem;
  }
  .odds {
    flex-wrap: wrap;
    gap: 0 0.4rem;
    margin-top: -0.25rem;
    font-size: 0.74rem;
  }
  .buttons {
    display: flex;
    gap: 0.35rem;
  }
  .buttons .roll {
    flex: 1;
    padding-inline: 0.3rem;
  }
</style>
