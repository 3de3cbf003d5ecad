<!-- Keeps a long story smooth: the browser skips long stretches that are out of sight, and a new line redraws only its short one. -->
<script lang="ts">
  import type { Passage } from '@riposte/engine';
  import Line from '$lib/story/Line.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Stretches from './Stretches.svelte';

  const COMMITS = { long: 200, short: 20 };
  let { passages, size = 'long' }: { passages: Passage[]; size?: keyof typeof COMMITS } = $props();

  const { story } = useTable();
  const keyOf = (passage?: Passage) => passage && Math.floor(passage.seq / COMMITS[size]);

  let earlier: Record<number, Passage[]> = {};
  const stretches = $derived.by(() => {
    const grouped: typeof earlier = {};
    for (let start = 0, key; (key = keyOf(passages[start])) !== undefined;) {
      // A stretch that has not changed keeps its array, so it is not looked at again.
      const old = earlier[key] ?? [];
      const isKept = old.length > 0 && old.at(-1) === passages[start + old.length - 1];
      let end = isKept ? start + old.length : start;
      while (keyOf(passages[end]) === key) end++;
      grouped[key] = isKept && end === start + old.length ? old : passages.slice(start, end);
      start = end;
    }
    return Object.values((earlier = grouped));
  });
</script>

{#each stretches as stretch, index (keyOf(stretch[0]))}
  {#if size === 'long'}
    <!-- Lines are still being added at either end. -->
    <div class={{ settled: index > 1 && index < stretches.length - 2 }}>
      <Stretches passages={stretch} size="short" />
    </div>
  {:else}
    <div class="stack">
      {#each stretch as { seq, lines } (seq)}
        {#each lines as line, index (index)}<Line {line} struck={story.struck.has(seq)} />{/each}
      {/each}
    </div>
  {/if}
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
