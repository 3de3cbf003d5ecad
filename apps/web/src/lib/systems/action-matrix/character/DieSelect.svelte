<script lang="ts">
  import { DICE } from '@riposte/engine/systems/action-matrix';
  import { dieOptions } from '$lib';
  import Select from '$lib/forms/Select.svelte';

  type Props = { label: string; optional?: boolean; die: number | undefined };
  let { label, optional, die = $bindable() }: Props = $props();
  const none = $derived(optional ? [{ value: undefined, label: 'None' }] : []);
</script>

<Select {label} options={[...none, ...dieOptions<number>(DICE)]} bind:value={die} />
