<!-- The latest talk, which leaves again once there has been time to read it. -->
<script lang="ts">
  import { latestTalk } from '$lib/story/latest.ts';
  import StoryEntry from '$lib/story/StoryEntry.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const table = useTable();
  const QUIET_MS = 45_000;

  const lines = $derived(latestTalk(table));
  const newest = $derived(lines.at(-1));
  let stale = $state.raw<typeof newest>();
  $effect(() => {
    const line = newest;
    const timer = setTimeout(() => (stale = line), QUIET_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="subtitles" role="log" aria-label="Story">
  {#each newest === stale ? [] : lines as line (line)}
    <div class="card"><StoryEntry {line} /></div>
  {/each}
</div>

<style>
  .subtitles {
    --face: 2.6rem;
    display: grid;
    gap: 0.4rem;
    justify-items: start;
  }
  .card {
    max-width: 100%;
    padding: 0.45rem 1rem 0.5rem 0.6rem;
    animation: rise 180ms ease-out;
  }
  .card :global(.line :is(.told, .aside)) {
    font-size: 1.3rem;
  }
</style>
