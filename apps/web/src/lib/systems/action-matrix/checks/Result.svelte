<script lang="ts">
  import { known, type LedgerEntry } from '@riposte/engine';
  import {
    aboutOf,
    MIXED_RESULTS,
    poolInWords,
    VERDICTS,
    type MatrixResult,
  } from '@riposte/engine/systems/action-matrix';
  import { isolated } from '$lib';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import { LOOKS } from '../glossary.ts';
  import { useMatrix } from '../table.ts';
  import { aftermath } from './aftermath.ts';
  import RolledPools from './RolledPools.svelte';

  let { result }: { result: LedgerEntry<MatrixResult> } = $props();
  const table = useMatrix();

  const { id, sides, outcome, threshold, choice } = $derived(result);
  const about = $derived(aboutOf(table.setup, result));
  const actor = $derived(known(sides[0]));
  const opponent = $derived(sides[1]);
  const [sign, tone] = $derived(LOOKS[outcome]);
  const reason = $derived(
    opponent
      ? `${actor.score} against ${opponent.score}`
      : `${actor.score}, where success takes ${threshold}`,
  );
  const came = $derived(aftermath(table.view, result));
  const isChoosing = $derived(
    table.prompts.some(
      (asked) => asked.kind === 'mixed' && asked.task.cause === id && asked.seat !== table.seat,
    ),
  );
</script>

<ResultCard {result} label="Latest roll" gavel="Correct {actor.name}'s roll" {tone}>
  {#snippet heading()}
    <div class="grow">
      {#if about}<p class="told small muted">{isolated(about)}</p>{/if}
      <h2 style:color="var(--{tone})">
        {sign} <bdi>{actor.name}</bdi>
        {VERDICTS[outcome]}
      </h2>
      <p class="small muted">
        {result.overruled
          ? `By the narrator's ruling. The dice said ${reason}`
          : `Rolled ${reason}`}
      </p>
    </div>
  {/snippet}

  <div class="split">
    {#each sides as side (side.character)}
      <div>
        <RolledPools {side} tone={side === actor ? tone : 'text'} size={2.3} />
        <p class="small muted">
          {isolated(`${opponent ? `${side.name}: ` : ''}${poolInWords(table.setup, side)}`)}
        </p>
      </div>
    {/each}
  </div>

  {#if !result.void}
    {#if outcome === 'boon' && 'cell' in actor.test && result.aim.kind !== 'strike'}
      <div class="boon">
        <p class="eyebrow">Add a bonus effect</p>
        {#each actor.lore as lore, index (index)}
          <p class="told small">
            ★ <bdi>{lore}</bdi>
          </p>
        {/each}
      </div>
    {/if}
    {#if choice}
      <p class="told small">{MIXED_RESULTS[choice]}.</p>
    {:else if isChoosing}
      <p class="small">One of: {Object.values(MIXED_RESULTS).join(' · ')}</p>
    {/if}
    {#if came}<p class="told small">{isolated(came)}</p>{/if}
  {/if}
</ResultCard>

<style>
  h2 {
    font-size: 1.3rem;
  }
  .boon {
    padding-left: 0.6rem;
    border-left: 2px solid var(--decision);
  }
</style>
