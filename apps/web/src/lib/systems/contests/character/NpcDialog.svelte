<script lang="ts">
  import { BASE_ENERGY, BASE_HEALTH, MOST, runningContest } from '@riposte/engine/systems/contests';
  import type { ContestsCommand } from '@riposte/engine/systems/contests';
  import { Choice, namedOptions } from '$lib';
  import AddNpcsDialog, { type Npcs } from '$lib/cast/AddNpcsDialog.svelte';
  import { useContests } from '../table.ts';
  import KitFields from './KitFields.svelte';
  import NumberFields from './NumberFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();

  const parties = $derived(runningContest(table.play)?.parties.filter(({ out }) => !out));
  let party = $state(runningContest(table.play)?.parties.findLast(({ out }) => !out)?.id);
  let sheet = $state({
    attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 },
    weapons: [] as string[],
    armour: 0,
    baseHealth: BASE_HEALTH,
    baseEnergy: BASE_ENERGY,
  });

  function command(npcs: Npcs<'foe' | 'ally' | 'player'>): ContestsCommand {
    return { type: 'addNpcs', ...npcs, ...sheet, party: parties && party };
  }
</script>

<AddNpcsDialog roles={['foe', 'ally', 'player']} most={MOST.foesAtOnce} {command} {onclose}>
  <NumberFields bind:sheet />
  <KitFields attributes={sheet.attributes} bind:kit={sheet} />
  {#snippet arrival()}
    {#if parties}
      {const options = $derived([...namedOptions(parties), { value: undefined, label: 'Not yet' }])}
      <Choice label="Enters next round for" {options} bind:value={party} />
    {/if}
  {/snippet}
</AddNpcsDialog>
