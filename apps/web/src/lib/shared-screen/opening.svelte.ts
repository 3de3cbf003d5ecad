import { untrack } from 'svelte';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

const LONGEST_MS = 120_000;

/** The number of the last session, for as long as the next has only just started. Talk does not end that, but play does. */
export function sessionToRecall(table: LiveTable): { readonly number?: number } {
  // A snapshot has no sessions.
  $effect(() => table.open('journal'));
  const { sessions, inSession, spotlight } = $derived(table.campaign);
  const started = $derived(inSession && sessions.length > 1 ? sessions.at(-1) : undefined);

  // What was left in the spotlight last time is no sign that play has begun.
  const from = $derived(started?.from);
  const leftOver = $derived(from && untrack(() => spotlight?.id));

  let isFresh = $state(false);
  $effect(() => {
    const left = started ? started.at + LONGEST_MS - table.now() : 0;
    isFresh = left > 0;
    const timer = setTimeout(() => (isFresh = false), left);
    return () => clearTimeout(timer);
  });

  const hasPlayed = $derived(
    table.story.passages.some(
      ({ seq, lines }) =>
        seq > (started?.from ?? 0) &&
        lines.some(({ kind }) => kind !== 'speech' && kind !== 'note'),
    ),
  );
  return {
    get number() {
      const isClear = leftOver === spotlight?.id || !spotlight;
      return isFresh && !hasPlayed && isClear ? sessions.length - 1 : undefined;
    },
  };
}
