<!-- The sheet behind a face, or behind any one of a stack. -->
<script lang="ts">
  import SheetFrame from '$lib/cast/SheetFrame.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';

  let { ids, onclose }: { ids: string[]; onclose(): void } = $props();
  const table = useTable();

  const members = $derived(table.cast.filter(({ id }) => ids.includes(id)));
  let chosen = $derived(ids[0] ?? '');
  const character = $derived(members.find(({ id }) => id === chosen) ?? members[0]);

  // A roll begun from the sheet goes on in the dock, which this would cover.
  const draftAtOpening = table.draft;
  $effect(() => {
    if (!character || (table.draft && table.draft !== draftAtOpening)) onclose();
  });
</script>

{#if character}
  <TableDialog title={character.name} {onclose}>
    {#if members.length > 1}
      <Choice label="Whose sheet" options={namedOptions(members)} bind:value={chosen} />
    {/if}
    {#key character.id}<SheetFrame {character} />{/key}
  </TableDialog>
{/if}
