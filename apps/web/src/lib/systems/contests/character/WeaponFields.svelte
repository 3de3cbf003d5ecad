<!-- What makes a weapon, whether it is on the table's list or among someone's things. -->
<script lang="ts">
  import { MOST, WEAPON_DICE } from '@riposte/engine/systems/contests';
  import { Choice, dieOptions, NumberField, Toggles, type Option } from '$lib';
  import type { Numbers } from '$lib/belongings/things.ts';
  import { attributeOptions, useContests } from '../table.ts';

  let { weapon }: { weapon: Numbers } = $props();
  const table = useContests();
  const options: Option<string>[] = $derived(attributeOptions(table));
</script>

<Toggles
  label="Attribute (the wielder's best of these)"
  {options}
  bind:values={() => weapon.attributes ?? [], (values) => (weapon.attributes = values)}
/>
<Choice label="Die" options={dieOptions<number>(WEAPON_DICE)} bind:value={weapon.die} />
<NumberField
  label={table.say('Damage')}
  max={MOST.damage}
  bind:value={() => weapon.damage as number, (damage) => (weapon.damage = damage)}
/>
