<!-- Turns the names of those whom the party has met into links, and shows the entry that is opened. -->
<script lang="ts">
  import { SHARED_SCREEN } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { linkNames, nameFinder } from './names.ts';

  const table = useTable();
  // Nobody can tap a television, so there a link only loses its brackets.
  const isScreen = table.seat === SHARED_SCREEN;
  $effect(() => {
    if (!isScreen) table.open('names');
  });

  const met = $derived(isScreen ? [] : table.campaign.met);
  // As text, so that a long story is gone through again only when a name changes.
  const names = $derived(JSON.stringify(met.map(({ id, name }) => ({ id, name }))));
  $effect(() => {
    const find = nameFinder(JSON.parse(names));
    table.linker = (root) => linkNames(root, find, (id) => (table.looking = id));
  });
</script>

{#if table.looking}<Lazy load={() => import('./EntryDialog.svelte')} props={{}} />{/if}

<style>
  :global(.told a.entry) {
    color: inherit;
    text-decoration: underline dotted var(--decision-text) 2px;
    text-underline-offset: 0.2em;
  }
</style>
