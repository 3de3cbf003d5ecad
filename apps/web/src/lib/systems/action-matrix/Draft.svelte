<!-- The roll that a tap on a sheet began. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import {
    actionOf,
    AID,
    cellOf,
    opponentsOf,
    plainTerms,
  } from '@riposte/engine/systems/action-matrix';
  import type { Extras } from '@riposte/engine/systems/action-matrix';
  import Choice from '$lib/ui/Choice.svelte';
  import { namedOptions } from '$lib/ui/option.ts';
  import TextField from '$lib/ui/TextField.svelte';
  import PoolPanel from './PoolPanel.svelte';
  import { sendRoll, standing, useMatrix } from './table.ts';

  const table = useMatrix();
  const { draft } = $derived(table);
  const character = $derived(draft && table.play.characters[draft.character]);
  const cell = $derived(draft && cellOf(draft.test));
  const isAid = $derived(cell !== undefined && actionOf(cell) === AID);
  const candidates = $derived.by(() => {
    if (isAid) return standing(table).filter(({ wounds, treated }) => wounds.length && !treated);
    return character && cell !== undefined ? opponentsOf(table.play, character) : [];
  });
  const at = $derived(candidates.find(({ id }) => id === draft?.at)?.id);
  let isDescribing = $state(false);

  $effect(() => {
    if (!character || character.out || !table.mayActFor(character.id)) table.draft = undefined;
  });

  function roll(extras: Extras) {
    if (!draft) return;
    const { character, test, about } = $state.snapshot(draft);
    void sendRoll(table, { character, test, about, ...extras, [isAid ? 'patient' : 'target']: at });
  }
</script>

{#if draft && character}
  <PoolPanel {character} terms={plainTerms(draft.test)} bind:extras={draft.extras} onroll={roll}>
    {#if candidates.length}
      <Choice
        label={isAid ? 'Treat a wound' : 'Against'}
        options={[...namedOptions(candidates), { value: undefined, label: 'Nobody' }]}
        bind:value={() => at, (id) => (draft.at = id)}
      />
    {/if}
    {#if isDescribing}<TextField label="What you do" bind:value={draft.about} />{/if}
    {#snippet aside()}
      <button class="icon" aria-label="Put the dice down" onclick={() => (table.draft = undefined)}>
        <X size={18} />
      </button>
      <button
        class="icon"
        aria-label="Add words"
        aria-expanded={isDescribing}
        onclick={() => (isDescribing = !isDescribing)}
      >
        <Pencil size={16} />
      </button>
    {/snippet}
  </PoolPanel>
{/if}
