// Prints how often cunning bids beat each other way of bidding, as a Markdown table.
import {
  mirrorFights,
  MIRRORS,
  RIVAL_BIDDING,
} from '../../packages/engine/src/systems/contests/testing/mirror.ts';

const FIGHTS = 4000;
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

row('Against', ...Object.keys(MIRRORS));
row('---', ...Object.keys(MIRRORS).map(() => '---'));
for (const [name, rival] of Object.entries(RIVAL_BIDDING)) {
  const shares = Object.values(MIRRORS).map((party) => mirrorFights(party, rival, FIGHTS));
  row(name, ...shares.map((share) => `${(share * 100).toFixed(1)}%`));
}
