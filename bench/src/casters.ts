// Prints how often a side with spells beats the same side without them, as a Markdown table.
import { casterFights } from '../../packages/engine/src/systems/contests/testing/casters.ts';

const FIGHTS = 2000;
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

const MATCHES = {
  Duel: {},
  '3 v 3': { inParty: true },
  '3 v 3, caster unarmed': { inParty: true, isUnarmed: true },
  '3 v 3 stealth': { inParty: true, kind: 'stealth' },
} as const;
const CASTERS = [
  ['scholastic', []],
  ['scholastic', ['lance', 'mirror']],
  ['scholastic', ['fetters', 'circle']],
  ['folk', ['knitbone', 'eye']],
  ['folk', ['leech', 'lullaby']],
] as const;

row('Knows', ...Object.keys(MATCHES));
row('---', ...Object.keys(MATCHES).map(() => '---'));
for (const [school, known] of CASTERS) {
  const spells = known.map((id) => `m0-${id}`);
  const shares = Object.values(MATCHES).map((match) =>
    casterFights({ school, spells, ...match }, FIGHTS),
  );
  row(known.join(', ') || 'nothing', ...shares.map((share) => `${(share * 100).toFixed(0)}%`));
}
