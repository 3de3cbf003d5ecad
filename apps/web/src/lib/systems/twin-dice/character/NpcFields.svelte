<!-- What the narrator sets on any character: the dice, an attempt table if there is one, and the side. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { DICE, KINDS, MOST, ROLES, TRAITS, type Kind } from '@riposte/engine/systems/twin-dice';
  import Choice from '$lib/forms/Choice.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { wordOptions } from '$lib/forms/option.ts';
  import type { NpcDraft } from './npc-draft.ts';
  import RowsEditor from './RowsEditor.svelte';

  let { npc = $bindable(), mayBePlayer = false }: { npc: NpcDraft; mayBePlayer?: boolean } =
    $props();

  const diceFor = (kind: Kind) =>
    DICE.map((value) => ({
      value,
      label: `d${value}`,
      hint: npc.rows ? undefined : TRAITS[kind][value],
    }));
</script>

{#each KINDS as kind (kind)}
  <Choice label="{capitalised(kind)} die" options={diceFor(kind)} bind:value={npc.dice[kind]} />
  {#if npc.rows}<RowsEditor {kind} sides={npc.dice[kind]} bind:rows={npc.rows[kind]} />{/if}
{/each}
<Choice
  label="Side"
  options={wordOptions(ROLES.filter((role) => mayBePlayer || role !== 'player'))}
  bind:value={npc.role}
/>
{#if npc.role !== 'player' || npc.harmLimit}
  <NumberField
    label="Harm limit (house rule, 0 for none)"
    max={2 * MOST.harm}
    bind:value={() => npc.harmLimit ?? 0, (limit) => (npc.harmLimit = limit || null)}
  />
{/if}
