<!-- What the narrator adds to a roll, such as for a Detail (M15). -->
<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import Toggles from '$lib/ui/Toggles.svelte';
  import { dieOptions } from './table.ts';

  let {
    bonus = $bindable(),
    disadvantage = $bindable(),
  }: { bonus: number[]; disadvantage: boolean } = $props();
</script>

<Toggles
  label="Extra dice"
  options={dieOptions.filter(({ value }) => value > 2 && value < 20)}
  bind:values={bonus}
/>
<Switch label="At disadvantage" bind:on={disadvantage} />
