<!-- What the narrator adds to a roll, such as for a Detail. -->
<script lang="ts">
  import { dieOptions, Switch, Toggles } from '$lib';

  type Props = { label?: string; terms: { bonus: number[]; disadvantage: boolean } };
  let { label = 'Extra dice', terms = $bindable() }: Props = $props();
</script>

<Toggles {label} options={dieOptions([4, 6, 8, 10, 12])} bind:values={terms.bonus} />
<Switch label="At disadvantage" bind:on={terms.disadvantage} />
