<!-- The last few lines of the story, for a phone, where the story is on another tab. -->
<script lang="ts">
  import StoryEntry from '$lib/story/StoryEntry.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const SHOWN = 3;
  const { story } = useTable();
  // Actions and rolls are on the stage already, and a ruling is stale once play has moved on.
  const lines = $derived.by(() => {
    const recent = story.passages
      .slice(-10)
      .filter(({ seq }) => !story.struck.has(seq))
      .flatMap(({ lines }) => lines)
      // A neighbour may be looking, so what is private comes as a sealed note.
      .filter(({ isPrivate, kind }) => !isPrivate || kind !== 'speech');
    const movedOn = recent.findLastIndex(({ kind }) => kind === 'heading' || kind === 'action');
    return recent
      .filter(({ kind }, index) => kind === 'speech' || (kind === 'override' && index > movedOn))
      .slice(-SHOWN)
      .reverse();
  });
</script>

<div class="latest stack tight" aria-hidden="true" hidden={!lines.length}>
  <p class="eyebrow">Latest in the story</p>
  {#each lines as line (line)}<StoryEntry {line} />{/each}
</div>

<style>
  .latest {
    margin-top: 0.25rem;
  }
  @media (width >= 62rem) {
    .latest {
      display: none;
    }
  }
</style>
