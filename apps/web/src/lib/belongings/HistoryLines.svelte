<script lang="ts">
  import { timeOf } from '$lib/story/times.ts';
  import type { HistoryLine } from './history.ts';

  let { lines, onPaper }: { lines: HistoryLine[]; onPaper?: boolean } = $props();
  const when = (at: string) =>
    onPaper ? new Date(at).toLocaleDateString() : timeOf(Date.parse(at));
</script>

<ol class="stack tight" aria-label="History">
  {#each lines as { at, text, hidden }, index (index)}
    <li>
      <time class="small muted" datetime={at}>{when(at)}</time>
      <p class="told small" dir="auto">
        {text}
        {#if hidden}<span class="badge">Hidden</span>{/if}
      </p>
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 4.75rem minmax(0, 1fr);
    gap: 0.5rem;
    align-items: baseline;
  }
</style>
