<script lang="ts">
  import Select from '$lib/forms/Select.svelte';
  import { dieOptions } from '$lib/forms/option.ts';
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
