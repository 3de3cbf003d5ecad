import type { SeededRandom } from '../dice/seeded-random.ts';
import type { Shapes, State, System, SystemView, View } from '#kernel';
import { documentsOf } from '../campaign/documents.ts';
import { isPerson, RANKS, STANDINGS } from '../campaign/people/state.ts';
import { trialsOf } from '../people/trials.ts';
import type { AnyCommand } from './game.ts';

function someRoll(system: System, view: View, entry: string): AnyCommand {
  const person = view.campaign.met.find(({ id }) => id === entry);
  const dossier = documentsOf(view, 'narrator').dossiers.find(({ id }) => id === entry);
  const roll = { type: 'rollForNeutral', entry, tell: true, trial: '' };
  if (!person || !system.trials || entry in view.play.characters) return roll;
  const state: State = { ...view, rewinds: [] };
  try {
    return {
      ...roll,
      trial: trialsOf(system, state, person, dossier ?? { id: entry }).alone[0]?.name,
    };
  } catch {
    return roll;
  }
}

/** Something that the narrator does with people and factions. */
export function peopleMove<S extends Shapes>(
  system: SystemView<S>,
  view: View<S>,
  chance: SeededRandom,
): AnyCommand {
  const { met, neutrals } = view.campaign;
  const name = chance.pick(['Corvane', 'Old Tam', 'The ferryman']);
  const newcomer = { type: 'addPerson', name, secret: 'A spy.', rank: chance.pick(RANKS) };
  const entry = (neutrals.at(-1) ?? met.findLast(isPerson))?.id;
  if (!entry) return newcomer;
  const faction = met.find(({ kind }) => kind === 'faction')?.id ?? 'g0';
  if (chance.oneIn(6)) return someRoll(system as unknown as System, view, entry);
  return chance.pick<AnyCommand>([
    newcomer,
    { type: 'bringBack', entry },
    { type: 'revealSecret', entry },
    { type: 'editMet', entry, about: 'Tired.', rank: 'minion' },
    { type: 'joinFaction', entry, faction: 'The Guild', secretly: chance.oneIn(2) },
    { type: 'setStanding', entry: faction, standing: chance.pick(STANDINGS) },
    { type: 'takeSide', entry, side: chance.pick(['foe', 'ally', 'neutral']) },
    { type: 'forgetMet', entry: chance.pick([entry, faction]) },
  ]);
}
