<script lang="ts">
  import Line from '$lib/table/Line.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const { story } = useTable();

  function whenInSight(element: Element) {
    const observer = new IntersectionObserver(
      ([entry]) => entry?.isIntersecting && story.loadEarlier(),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<!-- A reversed column starts at the bottom and stays there as entries arrive, unless the reader has scrolled up. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<div class="feed" role="log" aria-live="off" aria-label="The story so far" tabindex="0">
  <div class="stack">
    {#if story.from > 1}
      <button class="quiet" {@attach whenInSight} onclick={() => story.loadEarlier()}>
        Earlier
      </button>
    {/if}
    {#each story.passages as { seq, lines } (seq)}
      {#each lines as line, index (index)}<Line {line} struck={story.struck.has(seq)} />{/each}
    {/each}
  </div>
</div>

<style>
  .feed {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    padding: 0.75rem 1rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .stack {
    flex: 1 0 auto;
    gap: 0.6rem;
  }
  button {
    overflow-anchor: none;
  }
</style>
