<!-- How a faction regards the party. The narrator moves it with a tap. -->
<script lang="ts">
  import { capitalised, STANDINGS, type Met } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { faction }: { faction: Met } = $props();
  const table = useTable();
</script>

<div class="stack tight" role="group" aria-label="Standing">
  <h3 class="eyebrow">Standing with the party</h3>
  <div class="scale">
    {#each STANDINGS as standing (standing)}
      {const isNow = $derived(standing === faction.standing)}
      {#if table.isNarrator}
        <button
          class={{ primary: isNow }}
          aria-pressed={isNow}
          onclick={() => table.send({ type: 'setStanding', entry: faction.id, standing })}
        >
          {capitalised(standing)}
        </button>
      {:else}
        <span class={{ isNow }} aria-hidden={!isNow}>{capitalised(standing)}</span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .scale {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.2rem;
  }
  .scale > * {
    padding-inline: 0;
    font-size: 0.8rem;
  }
  span {
    padding-top: 0.3rem;
    border-top: 0.35rem solid var(--control);
    color: var(--muted);
    text-align: center;
  }
  .isNow {
    border-color: var(--decision);
    color: var(--text);
    font-weight: 700;
  }
</style>
