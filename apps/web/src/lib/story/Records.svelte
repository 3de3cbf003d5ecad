<!-- The Journal tab: entries, handouts and recaps, and the search over them and the story. -->
<script lang="ts">
  import { papersOf, searchable } from '@riposte/engine';
  import Journal from '$lib/table/Journal.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import HandoutCard from './HandoutCard.svelte';
  import Sessions from './Sessions.svelte';
  import StorySearch from './StorySearch.svelte';

  const table = useTable();
  let query = $state('');
  const words = $derived(searchable(query).split(/\s+/).filter(Boolean));
  const matches = ({ title, text }: { title: string; text: string }) =>
    words.every((word) => searchable(`${title} ${text}`).includes(word));
  const handouts = $derived(
    [...table.campaign.handouts, ...papersOf(table.view, table.seat).handouts]
      .filter(matches)
      .reverse(),
  );
</script>

<input
  type="search"
  aria-label="Search"
  placeholder="Search the journal and story"
  bind:value={query}
/>
{#if !words.length}<Sessions />{/if}
{#each handouts as handout (handout.id)}<HandoutCard {handout} />{/each}
<Journal entries={table.campaign.journal.filter(matches)} isSearching={words.length > 0} />
{#if words.length}<StorySearch words={query} />{/if}
