<!-- One result across the whole show, or several that land together. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Act } from './director.svelte.ts';
  import type { Blow } from './moment.ts';
  import Tableau from './Tableau.svelte';

  let { act, isLanded, blows }: { act: Act; isLanded: boolean; blows: Blow[] } = $props();

  const MOST = 6;
  const TICK_MS = 60;
  let elapsed = $state(0);
  const progress = $derived(isLanded ? undefined : Math.min(1, elapsed / act.air));

  onMount(() => {
    const began = performance.now();
    const timer = setInterval(() => {
      elapsed = performance.now() - began;
      if (isLanded) clearInterval(timer);
    }, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

{#if act.moments.length > 1}
  <div class={['theatre crowd', { many: act.moments.length > 2 }]} style:--air="{act.air}ms">
    {#each act.moments.slice(0, MOST) as moment, index (index)}
      <Tableau
        {moment}
        {progress}
        blows={blows.filter(({ character }) =>
          moment.sides.some(({ who }) => who.id === character),
        )}
        isLive
      />
    {/each}
    {#if act.moments.length > MOST}<p>And {act.moments.length - MOST} more, in the story</p>{/if}
  </div>
{:else if act.moments[0]}
  <div class="single" style:--air="{act.air}ms">
    <Tableau moment={act.moments[0]} {progress} {blows} isLive isFull />
  </div>
{/if}

<style>
  div {
    height: 100%;
  }
  /* A full tableau is 22em wide and 18em high. A large one leaves itself more air. */
  .single {
    font-size: min(4.4cqw, max(4.6cqh, min(5.5cqh, 1.1rem)));
  }
  .crowd {
    display: grid;
    gap: 0.5em;
    align-content: safe center;
    padding: 0.6em max(0.6em, 50% - 14em);
    font-size: min(4.4cqw, 5cqh);
  }
  .many {
    grid-template-columns: 1fr 1fr;
    padding-inline: 0.6em;
    font-size: min(2.6cqw, 3.6cqh);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
