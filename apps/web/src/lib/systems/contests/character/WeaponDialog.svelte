<script lang="ts">
  import { BARE_HANDS, type Weapon } from '@riposte/engine/systems/contests';
  import { useContests } from '../table.ts';
  import ListedDialog from './ListedDialog.svelte';
  import WeaponFields from './WeaponFields.svelte';

  const BLANK: Weapon = { id: '', name: '', attributes: ['wisdom'], die: 6, damage: 3 };
  let { weapon = BLANK, onclose }: { weapon?: Weapon; onclose(): void } = $props();
  const table = useContests();
  const remove = () => table.send({ type: 'removeWeapon', weapon: weapon.id });
</script>

<ListedDialog
  noun="weapon"
  item={weapon}
  save={(weapon, fields) => table.attempt({ type: 'saveWeapon', weapon, ...fields })}
  remove={weapon.id === BARE_HANDS ? undefined : remove}
  {onclose}
>
  {#snippet children(fields)}<WeaponFields weapon={fields} />{/snippet}
</ListedDialog>
