<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  let { key }: { key?: string } = $props();
  const { loadNpcDialog } = useTable().screens;
</script>

{#if loadNpcDialog}<Opener {key} load={loadNpcDialog}>Add NPCs</Opener>{/if}
