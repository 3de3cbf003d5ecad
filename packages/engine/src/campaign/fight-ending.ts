import { listed } from './names.ts';

/** Who was left when the narrator ended a fight. */
export interface FightEnding {
  round: number;
  /** The names of the player characters and allies. */
  friends: string[];
  foes: number;
}

export const endingOf = (
  round: number,
  standing: { name: string; role: string }[],
): FightEnding => ({
  round,
  friends: standing
    .filter(({ role }) => role === 'player' || role === 'ally')
    .map(({ name }) => name),
  foes: standing.filter(({ role }) => role === 'foe').length,
});

export function endingTold(title: string, { round, friends, foes }: FightEnding): string {
  const over = `${title} is over in round ${round}.`;
  if (!friends.length) return `${over} ${foes ? 'Only foes are' : 'Nobody is'} left standing.`;
  const against = foes ? `, against ${foes} ${foes === 1 ? 'foe' : 'foes'}.` : '. No foe remains.';
  return `${over} Still standing: ${listed(friends)}${against}`;
}
