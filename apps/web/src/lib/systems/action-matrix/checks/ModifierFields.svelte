<!-- What the narrator adds to a roll, such as for a Detail (M15). -->
<script lang="ts">
  import Switch from '$lib/forms/Switch.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import { dieOptions } from '$lib/forms/option.ts';

  let {
    label = 'Extra dice',
    bonus = $bindable(),
    disadvantage = $bindable(),
  }: { label?: string; bonus: number[]; disadvantage: boolean } = $props();
</script>

<Toggles {label} options={dieOptions([4, 6, 8, 10, 12])} bind:values={bonus} />
<Switch label="At disadvantage" bind:on={disadvantage} />
