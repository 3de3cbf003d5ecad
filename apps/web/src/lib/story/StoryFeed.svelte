<script lang="ts">
  import type { Passage } from '@riposte/engine';
  import { tick } from 'svelte';
  import Line from '$lib/table/Line.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const { story, campaign } = useTable();

  /** A practice table's story opens with its fight, and not with the setting up. */
  const opening = $derived(
    campaign.practice && !story.hasEarlier
      ? story.passages.findIndex(({ lines }) => lines[0]?.kind === 'heading')
      : 0,
  );

  // The browser skips whole stretches that are out of sight, which keeps a long story smooth.
  const COMMITS_PER_STRETCH = 50;
  let earlier: Record<number, Passage[]> = {};
  const stretches = $derived.by(() => {
    const grouped: typeof earlier = {};
    for (const passage of opening > 0 ? story.passages.slice(opening) : story.passages)
      (grouped[Math.floor(passage.seq / COMMITS_PER_STRETCH)] ??= []).push(passage);
    // A stretch that has not changed keeps its array, so it is not looked at again.
    for (const [key, old] of Object.entries(earlier)) {
      if (old.length === grouped[Number(key)]?.length) grouped[Number(key)] = old;
    }
    return Object.entries((earlier = grouped));
  });

  // S12: Safari has no scroll anchoring, so a new entry would push what is being read upwards.
  let feed: HTMLElement | undefined;
  $effect.pre(() => {
    if (!story.news || !feed || feed.scrollTop > -1) return;
    const [scroller, top] = [feed, () => feed?.firstElementChild?.getBoundingClientRect().top ?? 0];
    const before = top();
    void tick().then(() => (scroller.scrollTop += top() - before));
  });

  function whenNear(element: Element) {
    const observer = new IntersectionObserver(
      ([entry]) => entry?.isIntersecting && story.loadEarlier(),
      { root: element.closest('.feed'), rootMargin: '800px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<!-- A reversed column starts at the bottom and stays there as entries arrive, unless the reader has scrolled up. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<div
  bind:this={feed}
  class="feed"
  role="log"
  aria-live="off"
  aria-label="The story so far"
  tabindex="0"
>
  <div class="stack">
    {#if story.hasEarlier}
      {#key story.passages[0]}
        <button class="quiet" {@attach whenNear} onclick={() => story.loadEarlier()}>
          Earlier
        </button>
      {/key}
    {/if}
    {#each stretches as [key, passages], index (key)}
      <div class={['stack', { settled: index > 1 && index < stretches.length - 5 }]}>
        {#each passages as { seq, lines } (seq)}
          {#each lines as line, index (index)}<Line {line} struck={story.struck.has(seq)} />{/each}
        {/each}
      </div>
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
    contain-intrinsic-size: auto 100rem;
  }
  .settled {
    content-visibility: auto;
  }
  button {
    overflow-anchor: none;
  }
</style>
