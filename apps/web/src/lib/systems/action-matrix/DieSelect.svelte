<script lang="ts">
  import Select from '$lib/ui/Select.svelte';
  import { dieOptions } from './table.ts';

  let {
    label,
    optional = false,
    die = $bindable(),
  }: { label: string; optional?: boolean; die: number | undefined } = $props();
</script>

<Select
  {label}
  options={[...(optional ? [{ value: undefined, label: 'None' }] : []), ...dieOptions]}
  bind:value={die}
/>
