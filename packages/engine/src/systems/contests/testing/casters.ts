// C25: what spells are worth. Two like parties fight, and one member of the first also knows some.
import { Simulation } from '../../../forecast/simulation.ts';
import { Game, NARRATOR } from '../../../testing/game.ts';
import type { ContestKind } from '../fight/presets.ts';
import { SCHOOLS, type School } from '../spells/spell.ts';
import { contests } from '../system.ts';

const plain = { brawn: 3, agility: 4, wisdom: 3, charm: 3 };
/** The best that such a character could carry in place of spells. */
const ARMS = { scholastic: ['w0-longbow'], folk: ['w0-rapier'] };
const COMPANIONS = [
  { attributes: { ...plain, brawn: 5, agility: 3 }, weapons: ['w0-broadsword'], armour: 6 },
  { attributes: { ...plain, agility: 5 }, weapons: ['w0-rapier'], armour: 2 },
];

interface Match {
  school: School;
  spells: string[];
  /** With two companions on each side. */
  inParty?: boolean;
  kind?: ContestKind;
  /** The caster has no weapon. */
  isUnarmed?: boolean;
}

/** The share of fights that the caster's side wins. Nobody is a player character, so draws favour neither. */
export function casterFights(
  { school, spells, inParty, isUnarmed, kind = 'fight' }: Match,
  runs: number,
): number {
  const game = new Game(contests, [], 1);
  const armed = {
    attributes: { ...plain, [SCHOOLS[school]]: 5 },
    weapons: ARMS[school],
    armour: 2,
  };
  const caster = { ...armed, spells, ...(isUnarmed && { weapons: [] }) };
  const parties = [caster, armed].map((first, side) => {
    const sheets = [first, ...(inParty ? COMPANIONS : [])];
    for (const sheet of sheets) game.send(NARRATOR, { type: 'addNpcs', name: 'Fighter', ...sheet });
    return {
      name: `Side ${side}`,
      members: Object.keys(game.play.characters).slice(-sheets.length),
    };
  });
  const opening = { type: 'startContest', kind, parties };
  return new Simulation(contests, game.state, 1, opening).run(runs).prevails;
}
