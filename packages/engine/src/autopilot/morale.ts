// When the narrator's foes have had enough (G12), in a fight between two sides. It is read off the
// table each time, so reinforcements or an undo bring their nerve back.
import * as z from 'zod';
import { idsOf, known, type CastMember, type CharacterId, type View } from '#kernel';
import { isFriend } from '../cast/state.ts';
import type { GivingUp } from '../fight/events.ts';
import { fightersIn, foesSoFar } from '../fight/state.ts';
import type { Pilot, Piloted } from './state.ts';

/** What a system that uses this keeps about a pilot. */
export const moraleFields = { fanatic: z.boolean().optional() };

export interface Strength<Character> {
  /** The harm that someone can take when fresh, and now. It is 0 for one who is out. */
  whole(character: Character): number;
  left(character: Character): number;
  /** The harm that they deal in a round. */
  deals(character: Character): number;
}

// Set by playing fights, so that foes seldom give up one that they would have won.
/** The share of their strength that foes must be down to, and the odds that are then hopeless. */
const SHAKEN = 0.4;
const HOPELESS = 0.25;
/** After so many rounds, the odds that count as hopeless rise with each, until they are even. */
const PATIENCE = 6;
const WEARINESS = 0.1;

/** The foes who give up now, and how. */
export function brokenFoes<Character extends CastMember>(
  { campaign, setup, play }: Pick<View, 'campaign' | 'setup' | 'play'>,
  { whole, left, deals }: Strength<Character>,
): { characters: CharacterId[]; how: GivingUp } | undefined {
  const standing = (fightersIn(play) as Character[]).filter((one) => left(one) > 0);
  const foes = standing.filter(({ role }) => role === 'foe');
  const sum = (some: Character[], of: typeof left) => some.reduce((all, one) => all + of(one), 0);
  if (sum(foes, left) > SHAKEN * sum(foesSoFar(play) as Character[], whole)) return;

  const might = (side: Character[]) => sum(side, left) * sum(side, deals);
  const weariness = WEARINESS * Math.max(0, known(play.fight).round - PATIENCE);
  if (might(foes) >= Math.min(1, HOPELESS + weariness) * might(standing.filter(isFriend))) return;

  const { pilots } = setup as Piloted<Pilot & { fanatic?: boolean }>;
  const broken = foes.filter(({ id }) => !campaign.players[id] && !pilots?.[id]?.fanatic);
  if (!broken.length) return;
  const areTooHurtToRun = broken.every((one) => 4 * left(one) <= whole(one));
  return { characters: idsOf(broken), how: areTooHurtToRun ? 'yield' : 'flight' };
}
