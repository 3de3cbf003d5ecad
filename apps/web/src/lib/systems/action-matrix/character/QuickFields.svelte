<script lang="ts">
  import { TOUGHNESS, type Quick } from '@riposte/engine/systems/action-matrix';
  import { Choice, counted } from '$lib';
  import DieSelect from './DieSelect.svelte';

  let { quick = $bindable() }: { quick: Quick } = $props();
  const setDice = (...dice: (number | undefined)[]) =>
    (quick.dice = dice.filter((die) => die !== undefined));
</script>

<Choice
  label="Falls after"
  options={[...new Set([...TOUGHNESS, quick.toughness])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: counted(value, 'hit') }))}
  bind:value={quick.toughness}
/>
<div class="split">
  <DieSelect label="Rolls" bind:die={() => quick.dice[0], (die) => setDice(die, quick.dice[1])} />
  <DieSelect
    label="And"
    optional
    bind:die={() => quick.dice[1], (die) => setDice(quick.dice[0], die)}
  />
</div>
