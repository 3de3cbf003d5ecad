<script lang="ts">
  import { BARE_HANDS, MOST, WEAPON_DICE, type Weapon } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import { attributeOptions, useContests } from '../table.ts';

  let { weapon, onclose }: { weapon?: Weapon; onclose(): void } = $props();
  const table = useContests();

  const blank: Omit<Weapon, 'id'> & { id?: string } = {
    name: '',
    attributes: ['wisdom'],
    die: 6,
    damage: 3,
  };
  const { id, ...opened } = untrack(() => weapon) ?? blank;
  let fields = $state({ ...opened });
</script>

<FormDialog
  title={id ? 'Edit the weapon' : 'A new weapon or spell'}
  action="Save"
  submit={() => table.attempt({ type: 'saveWeapon', weapon: id, ...fields })}
  {onclose}
>
  <TextField label="Name" placeholder="Firebolt" focused bind:value={fields.name} />
  <Toggles
    label="Attribute (the wielder's best of these)"
    options={attributeOptions}
    bind:values={fields.attributes}
  />
  <Choice
    label="Die"
    options={WEAPON_DICE.map((value) => ({ value, label: `d${value}` }))}
    bind:value={fields.die}
  />
  <NumberField label="Damage" max={MOST.damage} bind:value={fields.damage} />
  {#if id && id !== BARE_HANDS}
    <button
      type="button"
      class="danger"
      onclick={() => table.send({ type: 'removeWeapon', weapon: id })}
    >
      Take it off the list
    </button>
  {/if}
</FormDialog>
