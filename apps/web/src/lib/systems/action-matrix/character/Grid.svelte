<!-- The matrix: each cell's dice, on a heat map of their chance to succeed. It also shows a sheet that is half dealt. -->
<script lang="ts">
  import {
    cellAt,
    cellName,
    diceIn,
    specialisationIn,
  } from '@riposte/engine/systems/action-matrix';
  import { chanceOfSuccess, qualityName, SIZE } from '@riposte/engine/systems/action-matrix';
  import type { Cell, Matrix, Quality } from '@riposte/engine/systems/action-matrix';
  import Die from '$lib/ui/Die.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { useMatrix } from '../table.ts';

  interface Props extends Pick<Matrix, 'specialisations' | 'stars'> {
    actions: (number | undefined)[];
    approaches: (number | undefined)[];
    marked?: Cell[];
    chosen?: Cell[];
    /** Shows the order in which cells were chosen. */
    numbered?: boolean;
    chanceIn?(cell: Cell): number;
    mayPick?(cell: Cell): boolean;
    onpick?(cell: Cell): void;
    /** Makes buttons of the headings that this allows. */
    mayPickQuality?(quality: Quality): boolean;
    onpickquality?(quality: Quality): void;
  }
  let {
    actions,
    approaches,
    specialisations,
    stars,
    marked = [],
    chosen = [],
    numbered,
    chanceIn = (cell) => chanceOfSuccess({ pool: poolIn(cell), disadvantage: false }),
    mayPick = () => true,
    onpick,
    mayPickQuality,
    onpickquality,
  }: Props = $props();
  const table = useMatrix();

  const LONGEST_FLAT = 7;
  const isUpright = $derived(table.setup.approaches.some((name) => name.length > LONGEST_FLAT));

  const poolIn = (cell: Cell) =>
    diceIn({ actions, approaches, specialisations }, cell).filter((die) => die !== undefined);

  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -SIZE,
    ArrowDown: SIZE,
  };
  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }, from: Cell) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const cells =
      event.currentTarget.parentElement?.querySelectorAll<HTMLButtonElement>('.cell') ?? [];
    let to = from + step;
    while (cells[to]?.disabled) to += step;
    cells[to]?.focus();
  }
</script>

{#snippet heading(quality: Quality, die: number | undefined)}
  {const name = $derived(qualityName(table.setup, quality))}
  {const isStar = $derived(stars.some((star) => star.quality === quality))}
  {const isButton = $derived(mayPickQuality?.(quality))}
  <svelte:element
    this={isButton ? 'button' : 'div'}
    {...isButton && { type: 'button', onclick: () => onpickquality?.(quality) }}
    class={['heading', { side: quality < SIZE }]}
  >
    <bdi class={{ clipped: quality >= SIZE }}>{name}</bdi>
    <span class="muted">
      {die ? `d${die}` : '·'}{#if isStar}<b class="accent">&nbsp;★</b>{/if}
    </span>
  </svelte:element>
{/snippet}

{#snippet held(sides: number | undefined, isSpecial = false)}
  {#if sides}<Die {sides} face={sides} tone={isSpecial ? 'decision-text' : 'text'} />{/if}
{/snippet}

<div
  class={['grid', { tall: mayPickQuality, upright: isUpright }]}
  role="group"
  aria-label="The matrix"
>
  <div></div>
  {#each approaches as die, approach (approach)}{@render heading(SIZE + approach, die)}{/each}
  {#each actions as die, action (action)}
    {@render heading(action, die)}
    {#each approaches as other, approach (approach)}
      {const cell = cellAt(action, approach)}
      {const chance = $derived(poolIn(cell).length ? chanceIn(cell) : undefined)}
      {const special = $derived(specialisationIn({ specialisations }, cell))}
      {const isMarked = $derived(marked.includes(cell))}
      {const place = $derived(chosen.indexOf(cell) + 1)}
      {const shown = $derived(chance === undefined ? '' : percent(chance))}
      <button
        type="button"
        class={['cell', { marked: isMarked }]}
        style:--heat={chance ?? 0}
        aria-label={[
          `${cellName(table.setup, cell)}: ${shown || 'no dice yet'}`,
          die && other && `d${die} and d${other}`,
          special && `+d${special}`,
          isMarked && table.say('wounded'),
        ]
          .filter(Boolean)
          .join(', ')}
        aria-pressed={place > 0}
        disabled={!onpick || !mayPick(cell)}
        onclick={() => onpick?.(cell)}
        onkeydown={(event) => moveFocus(event, cell)}
      >
        <span>{@render held(die)}{@render held(other)}</span>
        <span>
          {#if numbered && place}step {place}{:else}{@render held(special, true)}{shown}{/if}
        </span>
      </button>
    {/each}
  {/each}
</div>

<style>
  .grid {
    /* A cell is about 13cqw wide. With a container for each, Chromium's layout can hang. */
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(3.6rem, 1.25fr) repeat(6, minmax(0, 1fr));
    gap: 2px;
    width: 100%;
    max-width: 27rem;
    margin-inline: auto;
  }
  .heading,
  .cell {
    display: grid;
    gap: 0;
    align-content: center;
    justify-content: stretch;
    min-width: 0;
    padding: 0;
    border-radius: 0.45rem;
    text-align: center;
  }
  .heading {
    font: 500 0.7rem/1.25 var(--sans);
    letter-spacing: -0.01em;
  }

  /* A table's own names can be twice as long as a phone's column. */
  .upright .heading:not(.side) bdi {
    place-self: end center;
    padding-block: 0.2rem;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  .side bdi {
    line-height: 1.1;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  div.heading:not(.side) {
    align-content: end;
    padding-inline: 1px;
  }
  .tall .heading {
    min-height: var(--touch);
  }
  div.side {
    text-align: start;
  }
  .tall .side {
    text-align: center;
  }
  button.heading {
    box-shadow: inset 0 0 0 1px var(--decision-text);
  }
  .cell {
    --cold: color-mix(in srgb, var(--line) 70%, var(--page));
    --warm: color-mix(in srgb, var(--friend) 24%, var(--friend-ground));
    background: color-mix(in srgb, var(--warm) calc(var(--heat) * var(--heat) * 100%), var(--cold));
    padding-block: 2px;
    line-height: 1.15;
  }
  .cell > span {
    --die: min(6.1cqw, 1.5rem);
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: var(--die);
    font-size: min(3.7cqw, 0.78rem);
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
  .cell > span:last-child:has(> :global(svg)) {
    font-size: min(3.2cqw, 0.78rem);
  }
  /* At this size a die's number needs most of it. */
  .cell :global(text) {
    font-size: 25px;
    letter-spacing: -0.08em;
  }
  .cell:disabled {
    opacity: 1;
  }
  @media (hover: hover) {
    .cell:enabled:hover {
      box-shadow: inset 0 0 0 1px var(--muted);
    }
  }
  .marked {
    background: repeating-linear-gradient(
      45deg,
      var(--foe-ground) 0 5px,
      color-mix(in srgb, var(--foe-ground) 45%, var(--page)) 5px 10px
    );
    color: var(--foe);
  }
  /* The hatching alone is lost on a printer with no colour. */
  @media print {
    .marked {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
  .grid .cell[aria-pressed='true'] {
    z-index: 1;
    box-shadow: 0 0 0 2.5px var(--decision-text);
  }
</style>
