<!-- Whom someone belongs to. A name that is new makes a faction. -->
<script lang="ts">
  import { TextField } from '$lib';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { factionsOf } from '../entries.ts';

  let { open = $bindable(), secret = $bindable() }: { open: string; secret: string } = $props();
  const table = useTable();
  const list = $props.id();
  $effect(() => table.open('people'));
</script>

<div class="tiles" style:--tile="12rem">
  <TextField label="Faction (optional)" {list} bind:value={open} />
  <TextField label="Secret faction (optional)" {list} bind:value={secret} />
</div>
<datalist id={list}>
  {#each factionsOf(table) as { id, name } (id)}<option value={name}></option>{/each}
</datalist>
