<!-- One side of a result: their face and words, their dice and bid, and what it all comes to. -->
<script lang="ts">
  import { isolated } from '$lib/ui/text.ts';
  import BidCard from './BidCard.svelte';
  import Marks from './Marks.svelte';
  import { diceOf, type Blow, type Side } from './moment.ts';
  import Struck from './Struck.svelte';
  import ThrownDie from './ThrownDie.svelte';

  interface Props {
    side: Side;
    progress?: number;
    blow?: Blow;
    isFull: boolean;
    isLive: boolean;
    isAlone: boolean;
  }
  let { side, progress, blow, isFull, isLive, isAlone }: Props = $props();

  const MOST_DICE = 12;
  /** The part of the wait after which the totals begin to count. */
  const COUNT_FROM = 0.62;
  const { who, words, hands = [], adds, bid, total, isStill } = $derived(side);
  const isLanded = $derived(progress === undefined);
  const fate = $derived(isLanded ? side.fate : undefined);
  const count = $derived.by(() => {
    if (total === undefined || progress === undefined) return total;
    const part = (progress - COUNT_FROM) / (1 - COUNT_FROM);
    // What was known before the bids is there from the start.
    const known = isStill && typeof bid === 'number' ? total - bid : undefined;
    if (part <= 0) return known;
    // The last step is the landing's.
    return (known ?? 0) + Math.trunc((total - (known ?? 0)) * Math.min(part, 0.99));
  });
</script>

<div
  class={[
    'side',
    fate && (fate.isWon ? 'won' : 'lost'),
    { isFull, isLive, isAlone, isLanded, many: diceOf(side).length > (isAlone ? 5 : 2) },
  ]}
>
  <div class="who">
    {#if who.name}<span class="face">
        <Struck {who} {blow} isWon={isFull ? fate?.isWon : undefined} />
      </span>{/if}
    <div class="lines">
      <b class="clipped"><bdi>{who.name}</bdi></b>
      {#if words}<p class={['words', { isLong: words.length > 30, isLonger: words.length > 40 }]}>
          {isolated(words)}
        </p>{/if}
    </div>
  </div>
  <div class="throw">
    {#each hands as { dice, name, label, note }, index (index)}
      <div class="hand" role={name && 'group'} aria-label={name}>
        <div class="dice">
          {#each dice.slice(0, MOST_DICE) as die, place (place)}
            <ThrownDie {die} {progress} {isStill} turn={index * 2 + place} />
          {/each}
          {#if dice.length > MOST_DICE}<small>and {dice.length - MOST_DICE} more</small>{/if}
        </div>
        {#if label}<small>{isolated(label)}</small>{/if}
        {#if note}<small class="note">{isLanded ? note : ''}</small>{/if}
      </div>
    {/each}
    {#if adds}<span class="adds">+ {adds}{bid === undefined ? '' : ' +'}</span>{/if}
    {#if bid !== undefined}<BidCard {bid} {progress} />{/if}
    {#if blow}<Marks {blow} />{/if}
  </div>
  {#if total !== undefined && !blow?.grid}
    <p class="sum">
      <span class="total">{count}</span>
      {#if side.fate}<small>{fate?.text}</small>{/if}
    </p>
  {/if}
</div>

<style>
  .side {
    --face: 2.3em;
    --die: 1.9em;
    display: grid;
    flex: 1;
    gap: 0.3em;
    align-items: center;
    padding-inline: 0.6em;
  }
  .who {
    display: flex;
    gap: 0.5em;
    align-items: center;
    text-align: start;
  }
  .face {
    flex: none;
  }
  b {
    font-size: 0.85em;
    line-height: 1.25;
  }
  .words {
    font: 0.95em/1.1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .throw,
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
  }
  .throw {
    grid-area: throw;
  }
  .throw:has(.hand + .hand) {
    column-gap: 0.8em;
    align-items: start;
  }
  .hand,
  .sum {
    display: grid;
    gap: 0.1em;
    justify-items: center;
  }
  small,
  .adds {
    font-size: 0.72em;
    line-height: 1.2;
  }
  .adds {
    font-weight: 600;
    white-space: nowrap;
  }
  small {
    min-height: 1.2em;
    color: var(--muted);
  }
  .note {
    color: var(--text);
    font-weight: 600;
  }
  .sum {
    grid-area: sum;
    gap: 0;
    white-space: nowrap;
  }
  .total {
    height: 1em;
    font: 600 2em/1.1 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .won :is(.total, .sum small),
  .isAlone.isLanded .total {
    color: var(--tone);
  }
  .lost :is(.total, .words) {
    color: var(--muted);
  }

  /* On a card, someone alone has the whole width. */
  .isAlone:not(.isFull) {
    --die: 2.3em;
    display: flex;
    gap: 0.7em;
    .who {
      flex: 1 0 7em;
    }
    .sum {
      flex: none;
    }
    &.many {
      --die: 1.7em;
      flex-wrap: wrap;
      row-gap: 0.3em;
      .who {
        flex-basis: 100%;
      }
      .throw {
        flex: 1;
      }
    }
  }
  .side:not(.isFull, .isAlone) {
    --face: 2.1em;
    --die: 1.7em;
    grid-template:
      'face name sum' auto 'words words words' auto 'throw throw throw' 1fr / auto minmax(0, 1fr)
      auto;
    gap: 0.15em 0.35em;
    .who,
    .lines {
      display: contents;
    }
    .face {
      grid-area: face;
    }
    b {
      grid-area: name;
    }
    .words {
      display: var(--words, -webkit-box);
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
      grid-area: words;
      text-align: center;
    }
    .total {
      font-size: 1.7em;
    }
  }

  .isFull {
    --face: clamp(3.6em, min(24cqh, 23cqw), 6.2em);
    --die: 2.5em;
    display: flex;
    flex-direction: column;
    padding-inline: 0.5em;
    .who {
      flex-direction: column;
      gap: 0.3em;
      max-width: 100%;
      text-align: center;
    }
    .lines {
      justify-items: center;
      max-width: 100%;
    }
    b {
      font-size: 0.72em;
      letter-spacing: 0.06em;
      text-transform: uppercase;
    }
    .words {
      max-width: 100%;
      height: 1.25em;
      overflow: hidden;
      font-size: 1.05em;
      line-height: 1.25;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .throw {
      gap: 0.3em;
      min-height: 2.9em;
    }
    .throw:has(.hand + .hand) {
      column-gap: 0.7em;
    }
    .hand:has(.note) {
      width: min(7.5em, 21cqw);
    }
    .note {
      min-height: 2.4em;
    }
    .total {
      font-size: 3.3em;
      line-height: 1.15;
    }
    &.isAlone {
      --die: 3.3em;
      .hand:has(.note) {
        width: auto;
        min-width: 8.5em;
      }
      .note {
        min-height: 1.2em;
      }
    }
  }
  /* Where there is height to spare and no width, words take two lines. */
  @container cell (aspect-ratio < 1.15) {
    .isFull .words {
      display: -webkit-box;
      height: auto;
      min-height: 2.3em;
      font-size: 1em;
      line-height: 1.15;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    /* Or three smaller ones, in the same height. */
    .isFull:not(.isAlone) .isLonger {
      min-height: 3.1em;
      font-size: 0.74em;
      line-height: 1.04;
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
    .isFull.isAlone .words {
      min-height: 0;
    }
    .isFull:not(.isAlone, .many) {
      --die: 2.1em;
    }
  }
  /* Elsewhere, long ones take two smaller lines in about the height of one. */
  @container cell (aspect-ratio >= 1.15) {
    .isFull:not(.isAlone) .isLong {
      display: -webkit-box;
      height: 2.1em;
      margin-bottom: -0.35em;
      font-size: 0.75em;
      line-height: 1.05;
      white-space: normal;
      align-content: center;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
  .side.many {
    --die: 1.7em;
  }
  .isFull.isAlone.many {
    --die: 2.1em;
  }
  .isLive.isLanded:not(.lost) .total {
    animation: swell 380ms ease-out;
  }
  @keyframes swell {
    from {
      scale: 1.7;
    }
  }
</style>
