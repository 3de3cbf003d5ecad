<script lang="ts">
  import { MOST } from '@riposte/engine/systems/action-matrix';
  import { NumberField, Switch } from '$lib';
  import type { Numbers } from '$lib/belongings/things.ts';
  import { useMatrix } from '../table.ts';
  import DieSelect from './DieSelect.svelte';

  let { numbers = $bindable() }: { numbers: Numbers } = $props();
  const table = useMatrix();
</script>

{#if table.setup.gear}
  <DieSelect label="Adds" optional bind:die={numbers.die} />
  <Switch
    label="It runs out"
    bind:on={() => numbers.uses !== undefined, (on) => (numbers.uses = on ? 3 : undefined)}
  />
  {#if numbers.uses !== undefined}
    <NumberField label="Uses left" max={MOST.uses} bind:value={numbers.uses} />
  {/if}
{/if}
