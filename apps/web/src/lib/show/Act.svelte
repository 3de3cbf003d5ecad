<!-- One result across the whole show, or several that land together. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Act } from './director.svelte.ts';
  import type { Blow, Moment } from './moment.ts';
  import Tableau from './Tableau.svelte';

  interface Props {
    act: Act;
    isLanded: boolean;
    blows: Blow[];
    /** It is only a band across the top of some other tab. */
    isBand: boolean;
    /** There is room to give each of several results a stage of its own. */
    isVast: boolean;
  }
  let { act, isLanded, blows, isBand, isVast }: Props = $props();

  const TICK_MS = 60;
  let elapsed = $state(0);
  /** The ground slides in a frame ahead of those who stand on it, who take longer to draw. */
  let isSet = $state(false);
  const progress = $derived(isLanded ? undefined : Math.min(1, elapsed / act.air));

  onMount(() => {
    const began = performance.now();
    requestAnimationFrame(() => requestAnimationFrame(() => (isSet = true)));
    const timer = setInterval(() => {
      elapsed = performance.now() - began;
      if (isLanded) clearInterval(timer);
    }, TICK_MS);
    return () => clearInterval(timer);
  });

  const shown = $derived(act.moments.slice(0, isBand ? 2 : isVast ? 6 : 3));
  const more = $derived(act.moments.length - shown.length);
  const isFull = $derived(isVast || (!isBand && shown.length === 1));
  // A blow is shown once, on the last result that its victim is in.
  const isIn = ({ sides }: Moment, { character }: Blow) =>
    sides.some(({ who }) => who.id === character);
  const blowsOn = (moment: Moment) =>
    blows.filter((blow) => (shown.findLast((one) => isIn(one, blow)) ?? shown.at(-1)) === moment);
</script>

<div
  class={['theatre act', { isFull, isBand }]}
  style:--air="{act.air}ms"
  style:--count={shown.length}
  style:--across={shown.length === 4 ? 2 : Math.min(3, shown.length)}
>
  {#each shown as moment, index (index)}
    <div class="cell">
      <div class={['scale', { isAlone: moment.sides.length === 1, isTitled: moment.about }]}>
        <Tableau
          {moment}
          {progress}
          blows={blowsOn(moment)}
          isLive
          {isFull}
          isEmpty={isFull && !isSet && !isLanded}
        />
      </div>
    </div>
  {/each}
  {#if more}<p>And {more} more, in the story</p>{/if}
</div>

<style>
  .act {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .act:not(.isBand) {
    height: 100%;
    font-size: min(4.4cqw, 11cqh / var(--count), 1.4rem);
  }
  .cell {
    flex: auto;
  }
  .scale {
    display: grid;
    height: 100%;
  }
  p {
    padding: 0.2em;
    font-size: 0.8em;
  }

  /* Tracks that ignore what is in them, or each change would lay a cell out at two sizes. */
  .isFull {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    .cell {
      container: cell / size;
    }
    /* A full tableau is 19em high, and 22em wide for two. A large one leaves itself more air. */
    .scale {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      font-size: min(var(--widest, 4.4cqw), max(4.5cqh, min(var(--tallest, 5.1cqh), 1.1rem)));
    }
    .isTitled {
      --tallest: 4.5cqh;
    }
    .isAlone {
      --widest: 5cqw;
    }
    p {
      position: absolute;
      right: 0;
      bottom: 0;
      background: inherit;
    }
  }
  /* Above a tall prompt there is room only for the dice, and then for the verdict. */
  @container cell (height < 10rem) {
    .isFull .scale {
      font-size: min(1rem, 22cqh);
      :global(.tableau :is(.about, .who, .sum, .hand small)),
      :global(.tableau.isLanded > .sides),
      :global(.tableau:not(.isLanded) > .ending) {
        display: none;
      }
    }
  }
</style>
