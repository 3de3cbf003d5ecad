<!-- One tap makes a foe or a whole encounter, and the same tap makes another. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import type { Difficulty } from '@riposte/engine/forecast';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { DIFFICULTIES } from '@riposte/engine/forecast/difficulty';
  import FoeList from './FoeList.svelte';
  import ForecastChart from './ForecastChart.svelte';
  import { Job } from './job.svelte.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    ranks: readonly string[];
    makesEncounters: boolean;
    onclose(): void;
  }
  let { ranks, makesEncounters, onclose }: Props = $props();
  const table = useTable();

  const [encounter, foe] = [new Job('encounter'), new Job('foe')];
  let job = $state.raw<typeof encounter | typeof foe>();
  let refusal = $state<string>();
  const made = $derived(
    job && !job.isBusy && typeof job.result === 'object' ? job.result : undefined,
  );
  const tuned = $derived(
    made && job === encounter && typeof encounter.result === 'object'
      ? encounter.result
      : undefined,
  );
  const hasFoes = $derived(table.cast.some(({ role }) => role === 'foe'));
  const seed = () => Math.floor(Math.random() * 2 ** 30);

  function makeEncounter(difficulty: Difficulty) {
    [job, refusal] = [encounter, undefined];
    encounter.run(table.systemId, table.view, difficulty, seed());
  }

  function makeFoe(rank: string) {
    [job, refusal] = [foe, undefined];
    foe.run(table.systemId, rank, seed());
  }

  let isSending = $state(false);
  async function bringIn(isHidden: boolean) {
    if (!made) return;
    const adding = { type: 'bringInSheets', sheets: made.sheets } as const;
    isSending = true;
    refusal = await table.attempt(
      isHidden ? { type: 'holdInReserve', title: made.title, adding } : adding,
    );
    isSending = false;
    if (!refusal) onclose();
  }
</script>

{#if makesEncounters}
  <fieldset>
    <legend>An encounter, by the chance that this party prevails</legend>
    <div class="split">
      {#each Object.entries(DIFFICULTIES) as [difficulty, { promise: [low, high] }] (difficulty)}
        <button class="two-line large" onclick={() => makeEncounter(difficulty as Difficulty)}>
          {capitalised(difficulty)}<small>{low * 100}–{high * 100}%</small>
        </button>
      {/each}
    </div>
  </fieldset>
{/if}
<fieldset>
  <legend>One named foe</legend>
  <div class="split">
    {#each ranks as rank (rank)}<button class="two-line" onclick={() => makeFoe(rank)}>
        {capitalised(rank)}
      </button>{/each}
  </div>
</fieldset>

<div class="made stack" aria-live="polite">
  {#if made}
    {#if tuned}
      <h3 class="told"><bdi>{tuned.title}</bdi></h3>
      {#if !tuned.fits}<p class="problem">
          Nothing fitted that label for this party. This came closest.
        </p>{/if}
      <Verdict forecast={tuned.forecast} />
      {#if hasFoes}<p class="small muted">That is against these foes alone.</p>{/if}
    {:else}
      <FoeList group={made} />
    {/if}
    <div class="split">
      <button disabled={isSending} onclick={() => bringIn(true)}>Add hidden</button>
      <button class="primary" disabled={isSending} onclick={() => bringIn(false)}>Bring in</button>
    </div>
    {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
    {#if tuned}<FoeList group={made} /><ForecastChart
        forecast={tuned.forecast}
        hasVerdict={false}
      />{/if}
  {:else if job?.isBusy}
    <p class="muted" role="status">
      Simulating fights…{#if typeof job.result === 'number'}{` ${job.result} line-ups tried`}{/if}
    </p>
    <progress aria-label="Simulating"></progress>
  {:else if job?.problem}
    <p class="problem" role="alert">{job.problem}</p>
  {:else}
    <p class="muted">
      Nobody else sees what you make until you bring it in. Tap again for another.
    </p>
  {/if}
</div>

<style>
  /* A steady height keeps the buttons above in place from one tap to the next. */
  .made {
    height: min(26rem, 48dvh);
    grid-auto-rows: max-content;
  }
  .made > :global(:last-child) {
    padding-bottom: 1rem;
  }
  progress {
    width: 100%;
    accent-color: var(--decision);
  }
</style>
