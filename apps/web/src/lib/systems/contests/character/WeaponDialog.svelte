<script lang="ts">
  import { BARE_HANDS, MOST, WEAPON_DICE, type Weapon } from '@riposte/engine/systems/contests';
  import {
    Choice,
    Confirm,
    dieOptions,
    FormDialog,
    keepDraft,
    NumberField,
    TextField,
    Toggles,
  } from '$lib';
  import { attributeOptions, useContests } from '../table.ts';

  let { weapon, onclose }: { weapon?: Weapon; onclose(): void } = $props();
  const table = useContests();

  const BLANK: Weapon = { id: '', name: '', attributes: ['wisdom'], die: 6, damage: 3 };
  const { id, ...listed } = $derived(weapon ?? BLANK);
  const draft = keepDraft(
    () => `weapon.${id}`,
    () => listed,
  );
  const { fields } = draft;
</script>

<FormDialog
  title={id ? 'Edit the weapon' : 'A new weapon'}
  action="Save"
  {draft}
  submit={(edits, seen) =>
    table.attempt({ type: 'saveWeapon', weapon: id || undefined, ...listed, ...edits, seen })}
  {onclose}
>
  <TextField label="Name" focused bind:value={fields.name} />
  <Toggles
    label="Attribute (the wielder's best of these)"
    options={attributeOptions(table)}
    bind:values={fields.attributes}
  />
  <Choice label="Die" options={dieOptions(WEAPON_DICE)} bind:value={fields.die} />
  <NumberField label="Damage" max={MOST.damage} bind:value={fields.damage} />
  {#if id && id !== BARE_HANDS}
    <Confirm
      label="Take it off the list"
      question="Take {listed.name} off the list?"
      onconfirm={() => table.send({ type: 'removeWeapon', weapon: id })}
    >
      Everyone who carries it loses it, and Undo cannot bring it back.
    </Confirm>
  {/if}
</FormDialog>
