<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import TableDialog from '../table/TableDialog.svelte';

  let { label, quiet = false }: { label: string; quiet?: boolean } = $props();
  const { NewCharacter } = useTable().screens;
</script>

<Opener class={{ quiet }}>
  {label}
  {#snippet dialog(onclose)}
    <TableDialog title="A new character" {onclose}><NewCharacter ondone={onclose} /></TableDialog>
  {/snippet}
</Opener>
