<!-- Everyone's reactions, floating up over whatever is open. A screen reader is spared them. -->
<script lang="ts">
  import type { Reaction } from '@riposte/protocol';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Emblem from './Emblem.svelte';

  const LASTS_MS = 2800;
  /** Each takes the next place, so that those sent together can all be read. */
  const PLACES = 9;
  const table = useTable();
  let afloat = $state.raw<{ place: number; name: string; reaction: Reaction }[]>([]);

  $effect(() =>
    table.onSignal((from, signal) => {
      if (signal.type !== 'reaction') return;
      const name = table.campaign.seats[from]?.name ?? '';
      const one = { place: ((afloat.at(-1)?.place ?? -1) + 1) % PLACES, name, ...signal };
      afloat = [...afloat.slice(1 - PLACES), one];
      setTimeout(() => (afloat = afloat.filter((other) => other !== one)), LASTS_MS);
    }),
  );
</script>

{#if afloat.length}
  <div class="reactions" popover="manual" aria-hidden="true" {@attach (sky) => sky.showPopover()}>
    {#each afloat as one (one)}
      <p
        data-reaction={one.reaction}
        style:right="{(one.place % 3) * 5.25}rem"
        style:bottom="{Math.floor(one.place / 3) * 4.75 + (one.place % 2) * 0.5}rem"
        style:animation-duration="{LASTS_MS}ms"
      >
        <Emblem reaction={one.reaction} /><bdi class="clipped">{one.name}</bdi>
      </p>
    {/each}
  </div>
{/if}

<style>
  .reactions {
    --emblem: 2.9rem;
    inset: auto 0.25rem 48% auto;
    margin: 0;
    padding: 0;
    border: 0;
    overflow: visible;
    background: none;
    pointer-events: none;
  }
  /* Clear of the story's column. */
  @media (width >= 62rem) {
    .reactions {
      right: 28vw;
    }
  }
  p {
    position: absolute;
    display: grid;
    gap: 0.15rem;
    justify-items: center;
    width: 5rem;
    animation: float ease-out both;
  }
  bdi {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: #16141a;
    color: #f1ebe0;
    font-size: 0.78rem;
    font-weight: 600;
  }
  @keyframes float {
    0% {
      opacity: 0;
      transform: translateY(2rem) scale(0.4);
    }
    10% {
      opacity: 1;
      transform: scale(1.15);
    }
    75% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: translateY(-20vh);
    }
  }
</style>
