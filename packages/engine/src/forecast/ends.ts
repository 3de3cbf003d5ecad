// How a forecast's fights ended, in the words that the screen and the command line share.
import type { End } from '../assembly/forecasting.ts';

/** A fight still undecided after this many more rounds is a stalemate. */
export const MOST_ROUNDS = 50;

const LABELS: Record<End, string> = {
  rout: 'Losers are routed',
  yield: 'Losers yield',
  flight: 'Losers flee',
  down: 'All losers fall',
};

/** The ends that came up, likeliest first. With the stalemates they add up to 1. */
export function endsOf({ ends, stalemates }: { ends: Record<End, number>; stalemates: number }) {
  return Object.entries(ends)
    .map(([end, share]) => ({ label: LABELS[end as End], share }))
    .concat({ label: `No end in ${MOST_ROUNDS} rounds`, share: stalemates })
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
}
