<script lang="ts">
  import type { Snippet } from 'svelte';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import NewCharacter from './NewCharacter.svelte';

  let { quiet = false, children }: { quiet?: boolean; children: Snippet } = $props();
</script>

<Opener class={{ quiet }}>
  {@render children()}
  {#snippet dialog(onclose)}
    <TableDialog title="A new character" {onclose}><NewCharacter ondone={onclose} /></TableDialog>
  {/snippet}
</Opener>
