<!-- One tap makes a foe or a whole encounter, and the same tap makes another. -->
<script lang="ts">
  import { capitalised, type Setting } from '@riposte/engine';
  import type { Band, Difficulty } from '@riposte/engine/forecast';
  import { untrack } from 'svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { DIFFICULTIES } from '@riposte/engine/forecast/difficulty';
  import FoeList from './FoeList.svelte';
  import ForecastChart from './ForecastChart.svelte';
  import { Job, viewForJobs } from './job.svelte.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    setting: Setting;
    ranks: readonly string[];
    makesEncounters: boolean;
    onclose(): void;
  }
  let { setting, ranks, makesEncounters, onclose }: Props = $props();
  const table = useTable();

  const [encounter, foe] = [new Job('encounter'), new Job('foe')];
  // The same seed makes the same foes, so what was made outlasts the dialog.
  const draft = keepDraft('foes', () => ({ order: { kind: '', seed: 0 } }));
  const { kind, seed } = $derived(draft.fields.order);
  const job = $derived(kind in DIFFICULTIES ? encounter : ranks.includes(kind) ? foe : undefined);
  $effect(() => {
    const view = untrack(() => viewForJobs(table.view, setting));
    if (job === encounter) encounter.run(table.systemId, view, kind as Difficulty, seed);
    else if (job) foe.run(table.systemId, setting, kind, seed);
  });
  const made = $derived(
    job && !job.isBusy && typeof job.result === 'object' ? job.result : undefined,
  );
  const tuned = $derived(
    made && job === encounter && typeof encounter.result === 'object'
      ? encounter.result
      : undefined,
  );
  const hasFoes = $derived(table.cast.some(({ role }) => role === 'foe'));
  const make = (kind: string) =>
    (draft.fields.order = { kind, seed: Math.floor(Math.random() * 2 ** 30) });

  async function bringIn({ title, sheets }: Band, isHidden: boolean) {
    const adding = { type: 'bringInSheets', sheets } as const;
    const command = isHidden ? ({ type: 'holdInReserve', title, adding } as const) : adding;
    if (await draft.send(() => table.attempt(command))) onclose();
  }
</script>

{#if makesEncounters}
  <fieldset>
    <legend>An encounter, by the chance that this party prevails</legend>
    <div class="split">
      {#each Object.entries(DIFFICULTIES) as [difficulty, { promise: [low, high] }] (difficulty)}
        <button class="two-line large" onclick={() => make(difficulty)}>
          {capitalised(difficulty)}<small>{low * 100}–{high * 100}%</small>
        </button>
      {/each}
    </div>
  </fieldset>
{/if}
<fieldset>
  <legend>One named foe</legend>
  <div class="split">
    {#each ranks as rank (rank)}<button class="two-line" onclick={() => make(rank)}>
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
      <button onclick={() => bringIn(made, true)}>Add hidden</button>
      <button class="primary" onclick={() => bringIn(made, false)}>Bring in</button>
    </div>
    {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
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
</style>
