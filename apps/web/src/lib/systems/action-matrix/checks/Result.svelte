<script lang="ts">
  import { known, type LedgerEntry } from '@riposte/engine';
  import { MIXED_RESULTS, type MatrixResult } from '@riposte/engine/systems/action-matrix';
  import { isolated } from '$lib';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import { useMatrix } from '../table.ts';
  import { aftermath } from './aftermath.ts';

  let { result }: { result: LedgerEntry<MatrixResult> } = $props();
  const table = useMatrix();

  const { id, sides, outcome, choice } = $derived(result);
  const actor = $derived(known(sides[0]));
  const came = $derived(aftermath(table.view, result));
  const isChoosing = $derived(
    table.prompts.some(
      (asked) => asked.kind === 'mixed' && asked.task.cause === id && asked.seat !== table.seat,
    ),
  );
</script>

<ResultCard {result} label="Latest roll" gavel="Correct {actor.name}'s roll">
  {#if !result.void}
    {#if outcome === 'boon' && 'cell' in actor.test && result.aim.kind !== 'strike'}
      <p class="eyebrow accent">Add a bonus effect</p>
      {#each actor.lore as lore, index (index)}<p class="told small">★ <bdi>{lore}</bdi></p>{/each}
    {/if}
    {#if choice}
      <p class="told small">{MIXED_RESULTS[choice]}.</p>
    {:else if isChoosing}
      <p class="small">One of: {Object.values(MIXED_RESULTS).join(' · ')}</p>
    {/if}
    {#if came}<p class="told small">{isolated(came)}</p>{/if}
  {/if}
</ResultCard>
