// Prints how often cunning bids beat each other way of bidding, as Markdown tables.
import { readFileSync } from 'node:fs';
import type { Sheet, Terms } from '../../packages/engine/src/systems/contests/testing/mirror.ts';
import {
  mirrorFights,
  MIRRORS,
  readyMade,
  RIVAL_BIDDING,
} from '../../packages/engine/src/systems/contests/testing/mirror.ts';
import { QUICK_PRESSURE } from '../../packages/engine/src/systems/contests/fight/presets.ts';
import { cunningShares } from './pace/cunning.ts';

const FIGHTS = 1000;
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const percent = (share: number) => `${Math.round(share * 100)}%`;

function heading(...cells: string[]): void {
  row(...cells);
  row(...cells.map(() => '---'));
}

const example = new URL('../../examples/encounter-contests.json', import.meta.url);
const { sheets } = JSON.parse(readFileSync(example, 'utf8')) as {
  sheets: (Sheet & { kind: string })[];
};
const pair = MIRRORS['2 v 2'];
const ELSEWHERE: Record<string, [Sheet[], Terms]> = {
  'Two casters a side': [readyMade('scholar', 'envoy'), { kind: 'fight' }],
  'Six smugglers a side': [sheets.filter(({ kind }) => kind === 'foe'), { kind: 'fight' }],
  'Fanatics, 2 v 2': [pair.map((sheet) => ({ ...sheet, fanatic: true })), { kind: 'fight' }],
  'Quick fight, 1 v 1': [MIRRORS['1 v 1'], { kind: 'fight', pressure: QUICK_PRESSURE }],
  'Quick fight, 4 v 4': [MIRRORS['4 v 4'], { kind: 'fight', pressure: QUICK_PRESSURE }],
  'Negotiation, 2 v 2': [pair, { kind: 'negotiation' }],
  'Heist, 4 v 4': [MIRRORS['4 v 4'], { kind: 'heist' }],
};

const { fixed, bestReply } = cunningShares();
heading('Against', ...Object.keys(MIRRORS));
for (const { name, shares } of [...fixed, { name: 'best reply', shares: bestReply }])
  row(name, ...shares.map(percent));

console.log();
heading('Contest', 'Hardest rival', 'Cunning wins');
for (const [contest, [party, terms]] of Object.entries(ELSEWHERE)) {
  const { name, share } = Object.entries(RIVAL_BIDDING)
    .map(([name, rival]) => ({ name, share: mirrorFights(party, rival, FIGHTS, { terms }) }))
    .reduce((worst, next) => (next.share < worst.share ? next : worst));
  row(contest, name, percent(share));
}
