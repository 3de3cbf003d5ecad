<!-- The latest talk, as bubbles on the art, for a phone, where the story is on another tab. -->
<script lang="ts">
  import StoryEntry from '$lib/story/StoryEntry.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { latestTalk } from './latest.ts';

  const table = useTable();
  const lines = $derived(latestTalk(table));
  const remark = $derived(table.play.fight ? lines.at(-1) : undefined);

  // Whoever talks or rolls from the dock must see it, however full the stage is, and with the keyboard up.
  const newest = $derived(table.play.fight || table.isNewcomer ? undefined : lines.at(-1));
  function showNewest(bubbles: HTMLElement) {
    const pane = bubbles.closest('section');
    // In a fight a bubble takes its room from the cards, of which the current one must stay in sight.
    if (remark)
      pane
        ?.querySelector('.cards:not(:has(article)) .outlined')
        ?.scrollIntoView({ block: 'nearest' });
    if (!newest || !pane) return;
    const watcher = new ResizeObserver(() => bubbles.scrollIntoView({ block: 'nearest' }));
    watcher.observe(pane);
    return () => watcher.disconnect();
  }
</script>

<div
  class={['latest narrow-only', { talking: newest }]}
  aria-hidden="true"
  inert
  hidden={!lines.length}
  {@attach showNewest}
>
  {#each lines.toReversed() as line (line)}<div class="card"><StoryEntry {line} /></div>{/each}
</div>

<style>
  .latest {
    display: flex;
    flex: none;
    /* An older bubble that does not fit wraps out of sight, whole. */
    flex-flow: column-reverse wrap;
    gap: 0.3rem 100vw;
    align-content: start;
    width: min(100%, 42rem);
    min-height: 2.4rem;
    max-height: 36cqh;
    margin: 0.4rem auto 0;
    overflow: hidden;
    border-radius: var(--radius);
  }
  .talking {
    max-height: max(5.6rem, 36cqh);
  }
  .card {
    flex: none;
    align-self: start;
    max-width: 100%;
    max-height: 5.6rem;
    padding: 0.3rem 0.7rem 0.3rem 0.4rem;
    overflow: hidden;
    border-bottom-left-radius: 0.2rem;
    animation: rise 160ms ease-out;
  }
</style>
