<!-- The last few lines of the story, for a phone, where the story is on another tab. -->
<script lang="ts">
  import Line from './Line.svelte';
  import { useTable } from './live-table.svelte.ts';

  const SHOWN = 4;
  const { story } = useTable();
  const lines = $derived(
    story.passages
      .slice(-SHOWN)
      .filter(({ seq }) => !story.struck.has(seq))
      .flatMap(({ lines }) => lines)
      .filter(({ kind }) => kind !== 'heading')
      .slice(-SHOWN),
  );
</script>

<div class="latest stack tight" aria-hidden="true">
  <p class="eyebrow">Just now</p>
  {#each lines as line (line)}<Line {line} />{/each}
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
