<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Ready from './Ready.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  function onimport() {
    table.tab = 'prep';
    onclose();
  }
</script>

<TableDialog title="Choose an adventure" {onclose}>
  <p class="small muted">
    Each is one evening for about four players. It goes into your prep, and they see nothing until
    you show it.
  </p>
  <Ready {onimport} />
</TableDialog>
