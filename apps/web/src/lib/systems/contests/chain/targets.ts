import { energyOf, maxHealth, partyOf } from '@riposte/engine/systems/contests';
import type { Character, Contest } from '@riposte/engine/systems/contests';
import { isFoe, type ContestsTable } from '../table.ts';

/** Someone as a button to aim at. */
export function targetFor(table: ContestsTable, contest: Contest, one: Character) {
  const party = contest.parties.find(({ id }) => id === partyOf(contest, one.id));
  // Two colours cannot tell three parties apart.
  const side = party && contest.parties.length > 2 ? ` · ${party.name}` : '';
  return {
    value: one.id,
    label: one.name,
    hint: `♥ ${one.health}/${maxHealth(one)} · ${table.say('energy')} ${energyOf(table.play, one.id)}${side}`,
    isFoe: isFoe(table.play, one),
  };
}
