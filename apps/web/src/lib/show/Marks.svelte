<!-- What a wound leaves behind: scratched faces, or marked cells. -->
<script lang="ts">
  import type { Blow } from './moment.ts';
  import ThrownDie from './ThrownDie.svelte';

  let { blow }: { blow: Blow } = $props();
  const { dice = [], grid } = $derived(blow);
  const fresh = $derived(grid?.cells.flatMap((cell, index) => (cell === 'fresh' ? index : [])));
</script>

{#each dice as die, turn (turn)}<ThrownDie {die} {turn} />{/each}
{#if grid}
  <div style:--columns={grid.columns} aria-hidden="true">
    {#each grid.cells as cell, index (index)}
      <i class={cell} style:--turn={fresh?.indexOf(index)}>{cell === 'fresh' ? '✕' : ''}</i>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: 0.12em;
    font-size: calc(var(--die) * 0.23);
  }
  i {
    width: 1.15em;
    height: 1.15em;
    border-radius: 0.2em;
    background: #ffffff26;
    color: var(--page);
    font: 800 1em/1.15 var(--sans);
  }
  .old {
    background: #a5473d;
  }
  .fresh {
    background: var(--foe);
    animation: mark 260ms calc(200ms + var(--turn) * 130ms) ease-in backwards;
  }
  @keyframes mark {
    from {
      opacity: 0;
      scale: 3;
    }
  }
</style>
