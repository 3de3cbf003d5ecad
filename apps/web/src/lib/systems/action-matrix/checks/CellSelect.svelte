<script lang="ts">
  import { cellName, CELLS, type Cell } from '@riposte/engine/systems/action-matrix';
  import Select from '$lib/forms/Select.svelte';
  import { placeOptions, useMatrix } from '../table.ts';

  let { label = 'Cell', cell = $bindable() }: { label?: string; cell: Cell } = $props();
  const table = useMatrix();
</script>

<Select
  {label}
  options={placeOptions(CELLS.map((each) => cellName(table.setup, each)))}
  bind:value={cell}
/>
