<!-- What the narrator sets on any character: the dice, and an attempt table if there is one. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { DICE, KINDS, MOST, TRAITS, type Kind } from '@riposte/engine/systems/twin-dice';
  import { Choice, dieOptions, NumberField } from '$lib';
  import { useTwinDice } from '../table.ts';
  import type { NpcDraft } from './npc-draft.ts';
  import RowsEditor from './RowsEditor.svelte';

  let { npc = $bindable() }: { npc: NpcDraft } = $props();
  const table = useTwinDice();

  const diceFor = (kind: Kind) =>
    dieOptions(DICE).map((die) =>
      npc.rows ? die : { ...die, hint: table.say(TRAITS[kind][die.value]) },
    );
</script>

{#each KINDS as kind (kind)}
  <Choice label="{capitalised(kind)} die" options={diceFor(kind)} bind:value={npc.dice[kind]} />
  {#if npc.rows}<RowsEditor {kind} sides={npc.dice[kind]} bind:rows={npc.rows[kind]} />{/if}
{/each}
{#if npc.role !== 'player' || npc.harmLimit}
  <NumberField
    label="Harm limit (house rule, 0 for none)"
    max={2 * MOST.harm}
    bind:value={() => npc.harmLimit ?? 0, (limit) => (npc.harmLimit = limit || null)}
  />
{/if}
