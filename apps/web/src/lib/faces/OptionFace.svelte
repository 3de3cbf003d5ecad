<!-- The face on a chip, if its value is a character's id. -->
<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';
  import Face from './Face.svelte';

  let { value }: { value: unknown } = $props();
  const table = useTable();
  const who = $derived(table.cast.find(({ id }) => id === value));
</script>

{#if who}<Face {who} size={1.5} isPassive />{/if}
