<!-- The numbers that only the narrator sets. -->
<script lang="ts">
  import {
    attributeName,
    ATTRIBUTES,
    MOST,
    type Character,
  } from '@riposte/engine/systems/contests';
  import { NumberField } from '$lib';
  import { useContests } from '../table.ts';

  type Numbers = Pick<Character, 'attributes' | 'baseHealth' | 'baseEnergy'>;
  let { sheet = $bindable() }: { sheet: Numbers } = $props();
  const table = useContests();
</script>

<div class="tiles pairs">
  {#each ATTRIBUTES as name (name)}
    <NumberField
      label={attributeName(table.setup, name)}
      min={1}
      max={6}
      bind:value={sheet.attributes[name]}
    />
  {/each}
  <NumberField
    label={table.say('Health before armour')}
    min={1}
    max={MOST.health}
    bind:value={sheet.baseHealth}
  />
  <NumberField
    label={table.say('Starting energy')}
    min={1}
    max={MOST.energy}
    bind:value={sheet.baseEnergy}
  />
</div>
