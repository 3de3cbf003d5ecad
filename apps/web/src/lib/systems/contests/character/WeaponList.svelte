<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { Opener, TableDialog } from '$lib';
  import ItemRow from '$lib/cast/ItemRow.svelte';
  import SpellDialog from '../spells/SpellDialog.svelte';
  import SpellRows from '../spells/SpellRows.svelte';
  import { useContests } from '../table.ts';
  import WeaponDialog from './WeaponDialog.svelte';

  let props: { onclose(): void } = $props();
  const table = useContests();
</script>

<TableDialog title={table.say('Weapons and spells')} {...props}>
  <ul class="stack tight">
    {#each table.setup.weapons as weapon (weapon.id)}
      {const attributes = $derived(table.say(weapon.attributes.map(capitalised).join(' or ')))}
      <ItemRow name={weapon.name} die={weapon.die} facts={[attributes, `${weapon.damage} damage`]}>
        {#snippet edit(onclose)}<WeaponDialog {weapon} {onclose} />{/snippet}
      </ItemRow>
    {/each}
  </ul>
  <Opener opens={WeaponDialog}>Add a weapon</Opener>
  <ul class="stack tight">
    <SpellRows spells={table.setup.spells}>
      {#snippet dialog(spell, onclose)}<SpellDialog {spell} {onclose} />{/snippet}
    </SpellRows>
  </ul>
  <Opener opens={SpellDialog}>{table.say('Add a spell')}</Opener>
</TableDialog>
