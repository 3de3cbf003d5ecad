<script lang="ts">
  import {
    ARMOURS,
    attributeFor,
    attributeName,
    BARE_HANDS,
  } from '@riposte/engine/systems/contests';
  import { BASE_HEALTH, maxHealth, MOST, type Attributes } from '@riposte/engine/systems/contests';
  import { Choice, namedOptions, NumberField, Toggles } from '$lib';
  import SpellFields from '../spells/SpellFields.svelte';
  import { useContests } from '../table.ts';

  type Kit = { weapons: string[]; spells?: string[]; armour: number; baseHealth?: number };
  let { kit = $bindable(), attributes }: { kit: Kit; attributes: Attributes } = $props();
  const table = useContests();

  const options = $derived(
    namedOptions(
      table.setup.weapons.filter(({ id }) => id !== BARE_HANDS),
      (weapon) =>
        `${attributeName(table.setup, attributeFor(weapon, { attributes }))} d${weapon.die} · ${weapon.damage} damage`,
    ),
  );
  const armours = $derived(
    ARMOURS.map((value) => ({
      value,
      label: value ? `+${value}` : 'None',
      hint: `${maxHealth({ baseHealth: kit.baseHealth ?? BASE_HEALTH, armour: value })} ${table.say('health')}`,
    })),
  );
</script>

<div><Toggles label="Weapons" {options} bind:values={kit.weapons} /></div>
<SpellFields {attributes} bind:spells={kit.spells} />
{#if table.isNarrator}
  <NumberField
    label={table.say('Armour (adds to health)')}
    max={MOST.armour}
    bind:value={kit.armour}
  />
{:else}
  <Choice label={table.say('Armour')} options={armours} bind:value={kit.armour} />
{/if}

<style>
  div :global(.row) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
  }
  div :global(.row > .chip) {
    padding-inline: 0.2rem;
  }
</style>
