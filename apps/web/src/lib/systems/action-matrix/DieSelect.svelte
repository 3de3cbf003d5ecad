<script lang="ts">
  import Select from '$lib/ui/Select.svelte';
  import { dieOptions } from '$lib/ui/option.ts';
  import { DICE } from '@riposte/engine/systems/action-matrix';

  let {
    label,
    optional = false,
    die = $bindable(),
  }: { label: string; optional?: boolean; die: number | undefined } = $props();
</script>

<Select
  {label}
  options={[
    ...(optional ? [{ value: undefined, label: 'None' }] : []),
    ...dieOptions<number>(DICE),
  ]}
  bind:value={die}
/>
