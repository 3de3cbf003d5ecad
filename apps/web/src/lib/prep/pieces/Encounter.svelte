<!-- A scene's foes together: how hard they are for this party, and a way to make them harder or easier. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { capitalised, idsOf } from '@riposte/engine';
  import { DIFFICULTIES, difficultyOf, type Difficulty } from '@riposte/engine/forecast/difficulty';
  import type { Piece, PreparedScene } from '@riposte/engine/prep';
  import { untrack } from 'svelte';
  import { Job, viewForJobs } from '$lib/narrating/job.svelte.ts';
  import Verdict from '$lib/narrating/Verdict.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { joined, percent } from '$lib/ui/text.ts';
  import { isInScene, nameOf } from './people.ts';
  import Row from './Row.svelte';

  let { scene, foes }: { scene: PreparedScene; foes: Piece<'character'>[] } = $props();
  const table = useTable();
  const [forecast, tuning] = [new Job('prepared'), new Job('tuned')];

  const waiting = $derived(foes.filter((foe) => !isInScene(table, foe)));
  const lineUp = $derived(JSON.stringify(foes));
  // Chat changes the view too, and is no reason to play the fights again.
  const party = $derived(
    JSON.stringify([
      table.cast.filter(({ role }) => role !== 'foe'),
      table.setup,
      table.play.fight,
    ]),
  );
  $effect(() => {
    if (lineUp && party) untrack(() => forecast.run(table.systemId, viewForJobs(table.view), foes));
  });
  const detail = $derived.by(() => {
    const { result, problem } = forecast;
    if (!result) return problem ?? 'Simulating…';
    // A few hundred fights cannot show that anything is certain.
    const chance = percent(Math.min(0.999, Math.max(0.001, result.prevails)));
    return `${capitalised(difficultyOf(result.prevails))} · party prevails ${chance}`;
  });

  let tunedFrom = $state<string>();
  function tune(difficulty: Difficulty) {
    tunedFrom = lineUp;
    tuning.run(table.systemId, viewForJobs(table.view), foes, difficulty);
  }
  const tuned = $derived(
    tunedFrom === lineUp && !tuning.isBusy && typeof tuning.result === 'object'
      ? tuning.result
      : undefined,
  );
  const changes = $derived(
    tuned?.foes.filter((foe, at) => foe.rank !== foes[at]?.rank || foe.count !== foes[at]?.count) ??
      [],
  );
  const keep = () =>
    table.send({
      type: 'tuneFoes',
      scene: scene.id,
      foes: changes.map(({ id, rank, count }) => ({ piece: id, rank, count })),
    });
</script>

<Row
  id="{scene.id}-foes"
  title={foes.length > 1 ? foes.map(nameOf).join(', ') : 'The encounter'}
  {detail}
  action={waiting.length ? 'Bring in' : 'In play'}
  isDone={!waiting.length}
  onact={() => table.send({ type: 'bringInPeople', scene: scene.id, pieces: idsOf(waiting) })}
>
  {#snippet icon()}<span class="bad"><Swords size={26} strokeWidth={1.6} /></span>{/snippet}
  {#if forecast.result}
    <Verdict forecast={forecast.result} />
    <fieldset>
      <legend>Tune it to this party</legend>
      <div class="split">
        {#each Object.keys(DIFFICULTIES) as Difficulty[] as difficulty (difficulty)}
          <button class="small" onclick={() => tune(difficulty)}>{capitalised(difficulty)}</button>
        {/each}
      </div>
    </fieldset>
  {:else}
    <p class="small muted">
      With a party at the table, and between fights, you can tune them here.
    </p>
  {/if}
  <div class="tuned stack tight" aria-live="polite">
    {#if tuning.isBusy}
      <progress aria-label="Simulating"></progress>
    {:else if tuned}
      {#if !tuned.fits}<p class="problem small">
          Ranks and numbers alone cannot get there. This came closest.
        </p>{/if}
      {#if changes.length}
        <ul>
          {#each changes as foe (foe.id)}
            <li class="told" dir="auto">
              {joined([nameOf(foe), !foe.sheets?.[table.systemId] && foe.rank], ', ')}
            </li>
          {/each}
        </ul>
        <Verdict forecast={tuned.forecast} />
        <button class="primary" onclick={keep}>Use these</button>
      {:else if tuned.fits}<p class="small good">They fit as they are.</p>{/if}
    {:else if tuning.problem}<p class="problem small">{tuning.problem}</p>{/if}
  </div>
</Row>

<style>
  .bad {
    display: grid;
  }
  .tuned {
    padding-bottom: 0.3rem;
  }
</style>
