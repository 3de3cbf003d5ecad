<!-- The Journal tab: whom the party has met, entries, handouts and recaps, and the search over them and the story. -->
<script lang="ts">
  import { documentsOf, wordsIn } from '@riposte/engine';
  import Journal from '$lib/journal/Journal.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import LongList from '$lib/journal/LongList.svelte';
  import Shelves from '$lib/met/Shelves.svelte';
  import Section from '$lib/table/Section.svelte';
  import HandoutCard from '../story/HandoutCard.svelte';
  import { matcherOf } from '../story/matching.ts';
  import Sessions from '../story/Sessions.svelte';
  import StorySearch from '../story/StorySearch.svelte';

  const table = useTable();
  let query = $state('');
  let shelf = $state<string>();
  const words = $derived(wordsIn(query));
  const matches = $derived(matcherOf(words));
  const handouts = $derived(
    [...table.campaign.handouts, ...documentsOf(table.view, table.seat).handouts]
      .filter(matches)
      .reverse(),
  );
</script>

<input
  type="search"
  aria-label="Search"
  placeholder="Search journal, story and notes"
  bind:value={query}
/>
<Section name="people"><Shelves {words} bind:shelf /></Section>
{#if !shelf || words.length}
  <Section name="journal">
    {#if !words.length}<Sessions />{/if}
    <LongList items={handouts} more="Earlier handouts">
      {#snippet each(handout)}<HandoutCard {handout} />{/snippet}
    </LongList>
    <Journal entries={table.campaign.journal.filter(matches)} isSearching={words.length > 0} />
  </Section>
{/if}
{#if words.length}<StorySearch words={query} />{/if}
