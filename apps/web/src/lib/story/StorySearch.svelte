<script lang="ts">
  import { wordsIn } from '@riposte/engine';
  import type { SearchResults } from '@riposte/protocol';
  import { trying } from '$lib/api.ts';
  import StoryEntry from '$lib/story/StoryEntry.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Working from '$lib/progress/Working.svelte';
  import OwnMatches from './OwnMatches.svelte';

  let { words }: { words: string } = $props();
  const table = useTable();

  let pages = $state.raw<SearchResults[]>();
  let problem = $state<string>();
  let searches = $state(0);

  async function load(asked: string, earlier: SearchResults[]) {
    searches++;
    const failure = await trying(async () => {
      const page = await table.api.search(table.id, asked, earlier.at(-1)?.passages.at(-1)?.seq);
      if (asked === words) pages = [...earlier, page];
    }).finally(() => searches--);
    if (asked !== words) return;
    problem = failure;
    // Or the matches of the last search would pass for this one's.
    if (failure && !earlier.length) pages = undefined;
  }

  // Waits for a pause in the typing. After a lost connection it asks again, since a match may have been taken back.
  $effect(() => {
    void table.status;
    const timer = setTimeout(load, 250, words, []);
    return () => clearTimeout(timer);
  });
</script>

<OwnMatches words={wordsIn(words)} />
<div class="stack" role="group" aria-label="Found in the story">
  <h2 class="eyebrow">In the story, newest first</h2>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if searches}<Working label="Searching" />{/if}
  {#each pages ?? [] as { passages, struck } (passages)}
    {#each table.story.current(passages) as passage (passage.seq)}
      <div class="card stack tight">
        {#each passage.lines as line, index (index)}
          <StoryEntry {line} {passage} struck={struck.includes(passage.seq)} />
        {/each}
      </div>
    {:else}
      <p class="muted">Nothing in the story has all those words.</p>
    {/each}
  {/each}
  {#if pages?.at(-1)?.hasMore}<button onclick={() => load(words, pages ?? [])}>
      Older matches
    </button>{/if}
</div>
