import { idsOf, usualLineUp, type Command } from '@riposte/engine';
import { onDestroy, untrack } from 'svelte';
import { useTable } from '$lib/table/live-table.svelte.ts';
import { Job, viewForJobs } from './job.svelte.ts';

const SETTLE_MS = 600;

/** A forecast that follows the table while it is on show. `opening` starts the fight, if none is running. */
export function liveForecast(isShown: () => boolean, opening?: () => Command) {
  const table = useTable();
  const job = new Job('forecast');
  // Chat and the clock change the view too, and are no reason to play a thousand fights.
  const subject = $derived(
    JSON.stringify([table.play, table.setup, opening?.() ?? idsOf(usualLineUp(table))]),
  );

  const hasCast = $derived(table.cast.length > 1);

  // Later changes do not put the run off, or brisk play would keep an old forecast up.
  let timer: ReturnType<typeof setTimeout> | undefined;
  function run() {
    timer = undefined;
    job.run(table.systemId, viewForJobs(table.view), $state.snapshot(opening?.()));
  }

  $effect(() => {
    const hasRun = untrack(() => job.result ?? job.problem);
    if (subject && isShown() && (hasCast || hasRun))
      timer ??= setTimeout(run, hasRun ? SETTLE_MS : 0);
  });
  onDestroy(() => clearTimeout(timer));
  return job;
}
