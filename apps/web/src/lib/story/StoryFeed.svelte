<script lang="ts">
  import { tick } from 'svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import StoryChunks from './StoryChunks.svelte';

  const { story, campaign } = useTable();

  /** A practice table's story opens with its fight, and not with the setting up. */
  const opening = $derived(
    campaign.practice && !story.hasEarlier
      ? story.passages.findIndex(({ lines }) => lines[0]?.kind === 'heading')
      : 0,
  );

  // Safari has no scroll anchoring, so a new entry would push what is being read upwards.
  let feed: HTMLElement | undefined;
  $effect.pre(() => {
    if (!story.news || !feed || feed.scrollTop > -1) return;
    const [scroller, top] = [feed, () => feed?.firstElementChild?.getBoundingClientRect().top ?? 0];
    const before = top();
    void tick().then(() => (scroller.scrollTop += top() - before));
  });

  function whenNear(element: Element) {
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && story.loadEarlier(),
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
  <div class="pages">
    {#if story.hasEarlier}
      {#key story.passages[0]}
        <button class="quiet" {@attach whenNear} onclick={() => story.loadEarlier()}>
          Earlier
        </button>
      {/key}
    {/if}
    <StoryChunks passages={opening > 0 ? story.passages.slice(opening) : story.passages} />
  </div>
</div>

<style>
  .feed {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    padding: 0.15rem 1rem 0.75rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .pages {
    flex: 1 0 auto;
  }
  button {
    width: 100%;
    margin-top: 0.6rem;
    overflow-anchor: none;
  }
</style>
