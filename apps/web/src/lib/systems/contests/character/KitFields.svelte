<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    ARMOURS,
    attributeFor,
    BARE_HANDS,
    BASE_HEALTH,
    MOST,
    type Attributes,
  } from '@riposte/engine/systems/contests';
  import Choice from '$lib/forms/Choice.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import { useContests } from '../table.ts';

  let {
    weapons = $bindable(),
    armour = $bindable(),
    attributes,
  }: { weapons: string[]; armour: number; attributes: Attributes } = $props();
  const table = useContests();

  const options = $derived(
    table.setup.weapons
      .filter(({ id }) => id !== BARE_HANDS)
      .map((weapon) => ({
        value: weapon.id,
        label: weapon.name,
        hint: `${capitalised(attributeFor(weapon, { attributes }))} d${weapon.die} · ${weapon.damage} damage`,
      })),
  );
  // A weapon that has left the table's list goes with the next change.
  const setWeapons = (chosen: string[]) =>
    (weapons = chosen.filter((id) => options.some(({ value }) => value === id)));
</script>

<div class="weapons">
  <Toggles label="Weapons" {options} bind:values={() => weapons, setWeapons} />
</div>
{#if table.isNarrator}
  <NumberField label="Armour (adds to health)" max={MOST.armour} bind:value={armour} />
{:else}
  <Choice
    label="Armour"
    options={ARMOURS.map((value) => ({
      value,
      label: value ? `+${value}` : 'None',
      hint: `${BASE_HEALTH + value} health`,
    }))}
    bind:value={armour}
  />
{/if}

<style>
  .weapons :global(.row) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
  }
  .weapons :global(.chip) {
    padding-inline: 0.2rem;
  }
</style>
