<!-- The entry that someone is looking at. A link in it turns to another. -->
<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Section from '$lib/table/Section.svelte';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Card from './Card.svelte';
  import { entriesOf } from './entries.ts';

  const table = useTable();
  const entry = $derived(entriesOf(table).find(({ id }) => id === table.looking));
  const onclose = () => (table.looking = undefined);
  $effect(() => {
    if (!entry && table.loadedSections.includes('people')) onclose();
  });
</script>

<TableDialog title={entry?.name ?? 'The journal'} {onclose}>
  <Section name="people">
    {#if entry}{#key entry.id}<Card {entry} />{/key}{/if}
  </Section>
</TableDialog>
