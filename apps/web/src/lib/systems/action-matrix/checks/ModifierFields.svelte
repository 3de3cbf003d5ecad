<!-- What the narrator adds to a roll, such as for a Detail. -->
<script lang="ts">
  import { dieOptions, Switch, Toggles } from '$lib';

  let {
    label = 'Extra dice',
    bonus = $bindable(),
    disadvantage = $bindable(),
  }: { label?: string; bonus: number[]; disadvantage: boolean } = $props();
</script>

<Toggles {label} options={dieOptions([4, 6, 8, 10, 12])} bind:values={bonus} />
<Switch label="At disadvantage" bind:on={disadvantage} />
