<!-- One tap casts a spell. One that attacks has a button for each foe, and one that aids for each patient. -->
<script lang="ts">
  import {
    actionOf,
    attackRows,
    healingRows,
    isTreatable,
    obstacleTo,
    opponentsOf,
  } from '@riposte/engine/systems/action-matrix';
  import type { Cell, Character, Item } from '@riposte/engine/systems/action-matrix';
  import Targets from '$lib/fight/Targets.svelte';
  import { sendRoll } from '../checks/draft.ts';
  import { targetsOf, useMatrix } from '../table.ts';

  let { character, spell, cell }: { character: Character; spell: Item; cell: Cell } = $props();
  const table = useMatrix();

  const isBlocked = $derived(
    !!character.out || !!obstacleTo(table.view, character, { cell }, table.isNarrator),
  );
  const foes = $derived(
    attackRows(table.setup).includes(actionOf(cell)) ? opponentsOf(table.play, character) : [],
  );
  const patients = $derived(
    healingRows(table.setup).includes(actionOf(cell)) ? table.cast.filter(isTreatable) : [],
  );
  const targets = $derived(
    patients.length
      ? [...targetsOf(table, patients), { value: '', label: 'No patient', hint: 'heals nobody' }]
      : targetsOf(table, foes),
  );

  const cast = (aimedAt?: string) =>
    sendRoll(table, {
      character: character.id,
      test: { cell },
      items: [spell.id],
      [patients.length ? 'patient' : 'target']: aimedAt || undefined,
      about: spell.text,
    });
</script>

{#if targets.length > 1 && !isBlocked}
  <div class="screen-only">
    <Targets
      verb="{table.say('Cast')} {spell.name} {patients.length ? 'on' : 'at'}"
      {targets}
      hasKeys={false}
      onpick={cast}
    />
  </div>
{:else}
  <button
    class="screen-only"
    aria-label="{table.say('Cast')} {spell.name}"
    disabled={isBlocked}
    onclick={() => cast(foes[0]?.id)}
  >
    {table.say('Cast')}
  </button>
{/if}

<style>
  div {
    flex: 1 0 100%;
    order: 1;
    padding: 0.3rem 0.4rem 0.2rem 0;
  }
</style>
