<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  let { key }: { key?: string } = $props();
  const { NpcDialog } = useTable().screens;
</script>

{#if NpcDialog}<Opener {key} opens={NpcDialog}>Add NPCs</Opener>{/if}
