<script lang="ts">
  import { BASE_ENERGY, BASE_HEALTH, MOST, runningContest } from '@riposte/engine/systems/contests';
  import type { ContestsCommand } from '@riposte/engine/systems/contests';
  import { Choice, keepDraft, namedOptions } from '$lib';
  import AddNpcsDialog, { type Npcs } from '$lib/cast/AddNpcsDialog.svelte';
  import { useContests } from '../table.ts';
  import KitFields from './KitFields.svelte';
  import NumberFields from './NumberFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();

  const parties = $derived(runningContest(table.play)?.parties.filter(({ out }) => !out));
  const draft = keepDraft('npcs', () => ({
    attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 },
    weapons: [] as string[],
    spells: [] as string[],
    armour: 0,
    baseHealth: BASE_HEALTH,
    baseEnergy: BASE_ENERGY,
  }));
  /** Chosen anew each time, since the next contest's parties have the same ids. */
  let party = $state(runningContest(table.play)?.parties.findLast(({ out }) => !out)?.id);

  function command(npcs: Npcs<'foe' | 'ally' | 'player'>): ContestsCommand {
    return { type: 'addNpcs', ...npcs, ...draft.fields, party: parties && party };
  }
</script>

<AddNpcsDialog roles={['foe', 'ally', 'player']} most={MOST.foesAtOnce} {draft} {command} {onclose}>
  <NumberFields bind:sheet={draft.fields} />
  <KitFields attributes={draft.fields.attributes} bind:kit={draft.fields} />
  {#snippet arrival()}
    {#if parties}
      {const options = $derived([...namedOptions(parties), { value: undefined, label: 'Not yet' }])}
      <Choice label="Enters next round for" {options} bind:value={party} />
    {/if}
  {/snippet}
</AddNpcsDialog>
