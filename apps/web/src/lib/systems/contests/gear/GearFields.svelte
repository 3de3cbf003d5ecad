<script lang="ts">
  import type { Numbers } from '$lib/belongings/things.ts';
  import { MOST, WEAPON_DICE } from '@riposte/engine/systems/contests';
  import { Choice, dieOptions, NumberField, Switch, Toggles } from '$lib';
  import type { Option } from '$lib/forms/option.ts';
  import { attributeOptions, useContests } from '../table.ts';

  let { numbers = $bindable() }: { numbers: Numbers } = $props();
  const table = useContests();
  const options = $derived(attributeOptions(table) as Option<string>[]);

  const arm = (on: boolean) =>
    Object.assign(numbers, {
      die: on ? 6 : undefined,
      damage: on ? 4 : undefined,
      attributes: on ? ['brawn'] : undefined,
    });
</script>

<Switch label="It is a weapon" bind:on={() => numbers.damage !== undefined, arm} />
{#if numbers.damage !== undefined}
  <Toggles
    label="Attribute (the wielder's best of these)"
    {options}
    bind:values={() => numbers.attributes ?? [], (values) => (numbers.attributes = values)}
  />
  <Choice label="Die" options={dieOptions<number>(WEAPON_DICE)} bind:value={numbers.die} />
  <NumberField label={table.say('Damage')} max={MOST.damage} bind:value={numbers.damage} />
{/if}
