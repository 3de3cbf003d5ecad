<!-- On a sheet, for the narrator. -->
<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { character }: { character: string } = $props();
  const table = useTable();

  async function show({ currentTarget }: { currentTarget: HTMLElement }) {
    if (!(await table.send({ type: 'showPerson', character }))) return;
    table.tab = 'table';
    currentTarget.closest('dialog')?.close();
  }
</script>

<button onclick={show}>Spotlight</button>
