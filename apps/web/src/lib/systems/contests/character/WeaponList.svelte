<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Die from '$lib/ui/Die.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useContests } from '../table.ts';
  import WeaponDialog from './WeaponDialog.svelte';

  let props: { onclose(): void } = $props();
  const table = useContests();
</script>

<TableDialog title="Weapons and spells" onclose={props.onclose}>
  <div class="stack tight">
    {#each table.setup.weapons as weapon (weapon.id)}
      <Opener>
        <Die sides={weapon.die} size={1.9} tone="muted" /><bdi>{weapon.name}</bdi>
        <span class="small muted">
          {weapon.attributes.map(capitalised).join(' or ')} · {weapon.damage} damage
        </span>
        {#snippet dialog(onclose)}<WeaponDialog {weapon} {onclose} />{/snippet}
      </Opener>
    {/each}
  </div>
  <Opener class="primary">
    Add a weapon or spell
    {#snippet dialog(onclose)}<WeaponDialog {onclose} />{/snippet}
  </Opener>
</TableDialog>

<style>
  span {
    margin-left: auto;
    font-weight: 400;
    text-align: end;
  }
</style>
