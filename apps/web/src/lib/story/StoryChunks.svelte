<!-- Keeps a long story smooth: the browser skips long chunks that are out of sight, and a new line redraws only its short one. -->
<script lang="ts">
  import type { Passage } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { cutEvery } from './chunks.ts';
  import StoryEntry from './StoryEntry.svelte';

  let { passages }: { passages: Passage[] } = $props();
  const { story } = useTable();
  const cutLong = cutEvery(200);
  const chunks = $derived(cutLong(passages));
</script>

{#each chunks as long, index (long.key)}
  {const cutShort = cutEvery(20)}
  <!-- Lines are still being added at either end. -->
  <div class={{ settled: index > 1 && index < chunks.length - 2 }}>
    {#each cutShort(long.passages) as short (short.key)}
      <div class="stack">
        {#each short.passages as passage (passage.seq)}
          {#each passage.lines as line, index (index)}
            <StoryEntry {line} {passage} struck={story.struck.has(passage.seq)} />
          {/each}
        {/each}
      </div>
    {/each}
  </div>
{/each}

<style>
  .stack {
    gap: 0.6rem;
    padding-top: 0.6rem;
    contain: layout paint;
  }
  .settled {
    content-visibility: auto;
    contain-intrinsic-size: auto 400rem;
  }
</style>
