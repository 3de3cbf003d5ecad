<script lang="ts">
  import { BARE_HANDS, MOST, WEAPON_DICE, type Weapon } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import { Choice, dieOptions, FormDialog, NumberField, TextField, Toggles } from '$lib';
  import { attributeOptions, Send, useContests } from '../table.ts';

  let { weapon, onclose }: { weapon?: Weapon; onclose(): void } = $props();
  const table = useContests();

  const BLANK: Weapon = { id: '', name: '', attributes: ['wisdom'], die: 6, damage: 3 };
  const { id, ...opened } = untrack(() => weapon) ?? BLANK;
  let fields = $state({ ...opened });
  const submit = () => table.attempt({ type: 'saveWeapon', weapon: id || undefined, ...fields });
</script>

<FormDialog
  title={id ? 'Edit the weapon' : 'A new weapon or spell'}
  action="Save"
  {submit}
  {onclose}
>
  <TextField label="Name" placeholder="Firebolt" focused bind:value={fields.name} />
  <Toggles
    label="Attribute (the wielder's best of these)"
    options={attributeOptions}
    bind:values={fields.attributes}
  />
  <Choice label="Die" options={dieOptions(WEAPON_DICE)} bind:value={fields.die} />
  <NumberField label="Damage" max={MOST.damage} bind:value={fields.damage} />
  {#if id && id !== BARE_HANDS}
    <Send class="danger" command={{ type: 'removeWeapon', weapon: id }}>Take it off the list</Send>
  {/if}
</FormDialog>
