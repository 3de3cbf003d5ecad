<!-- The numbers that only the narrator sets. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { ATTRIBUTES, MOST, type Character } from '@riposte/engine/systems/contests';
  import { NumberField } from '$lib';

  type Numbers = Pick<Character, 'attributes' | 'baseHealth' | 'baseEnergy'>;
  let { sheet = $bindable() }: { sheet: Numbers } = $props();
</script>

<div class="tiles pairs">
  {#each ATTRIBUTES as name (name)}
    <NumberField label={capitalised(name)} min={1} max={6} bind:value={sheet.attributes[name]} />
  {/each}
  <NumberField
    label="Health before armour"
    min={1}
    max={MOST.health}
    bind:value={sheet.baseHealth}
  />
  <NumberField label="Starting energy" min={1} max={MOST.energy} bind:value={sheet.baseEnergy} />
</div>
