<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';

  /** Only the seconds, with no bar. */
  let { isBare }: { isBare?: boolean } = $props();
  const table = useTable();
  const clock = $derived(!table.campaign.post && table.view.clock);
  let left = $state(0);

  $effect(() => {
    if (!clock) return;
    const { deadline, length, left: kept = length } = clock;
    const tick = () =>
      (left = deadline === null ? kept : Math.min(length, Math.max(0, deadline - table.now())));
    tick();
    const timer = setInterval(tick, 200);
    return () => clearInterval(timer);
  });
</script>

{#if clock && isBare}
  <span role="timer">{Math.ceil(left / 1000)} s</span>
{:else if clock}
  <div class="spread small muted" role="timer">
    <span class="track"><i style:scale="{left / clock.length} 1"></i></span>
    <span class="seconds">
      {clock.deadline === null ? 'stopped at ' : ''}{Math.ceil(left / 1000)} s
    </span>
  </div>
{/if}

<style>
  .track {
    flex: 1;
    height: 0.3rem;
    border-radius: 1rem;
    background: var(--control);
    overflow: hidden;
  }
  i {
    display: block;
    height: 100%;
    background: var(--decision);
    transform-origin: left;
    transition: scale 200ms linear;
  }
  .seconds {
    min-width: 2rem;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: end;
  }
</style>
