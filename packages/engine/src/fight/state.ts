// Who is in a fight. A system adds its turn order, and whatever each fighter has only while it lasts.
import { known, type CharacterId, type Shapes, type SharedPlay } from '#kernel';
import { characterIn } from '../cast/state.ts';
import type { FightEvent, GivingUp } from './events.ts';

export interface Fighter {
  /** The round in which they enter. */
  from: number;
}

export interface Roster<Own extends Fighter = Fighter> {
  id: string;
  /** Empty unless the narrator gave it one. */
  title: string;
  round: number;
  /** In the order in which they joined. */
  fighters: Record<CharacterId, Own>;
  /** Those who have fallen or given up, and are off the roster. */
  gone?: CharacterId[];
  /** How the last foes to give up did so. */
  gaveUp?: GivingUp;
}

export type Ending = Omit<Extract<FightEvent, { type: 'fightEnded' }>, 'type'>;

export type FighterOf<S extends Shapes> = NonNullable<S['play']['fight']>['fighters'][CharacterId];

export interface FightView<S extends Shapes> {
  /** The system's own part of a fight that `startFight` begins. */
  newFight?(): Omit<NonNullable<S['play']['fight']>, keyof Roster>;
  /** A latecomer waits for the next round. */
  joinsNextRound?: true;
}

declare module '../kernel/state.ts' {
  interface SharedPlay {
    fight: Roster | null;
    /** How the last fight ended. It is on show until the next result or scene. */
    ending?: Ending;
  }
}

declare module '../kernel/system.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface SystemView<S> extends FightView<S> {}
}

export const fightOf = <Play extends SharedPlay>(play: Play) =>
  known(play.fight) as NonNullable<Play['fight']>;

/** On the roster, if perhaps only from the next round. */
export const isFighting = ({ fight }: SharedPlay, id: CharacterId) =>
  fight !== null && id in fight.fighters;

export const hasEntered = ({ fight }: SharedPlay, id: CharacterId) =>
  fight !== null && (fight.fighters[id]?.from ?? Infinity) <= fight.round;

/** Everyone on the roster. */
export function fightersIn<Play extends SharedPlay>(play: Play) {
  const fighters = [];
  for (const id in play.fight?.fighters) fighters.push(characterIn(play, id));
  return fighters;
}

/** The foes who are in the fight or have been, and are still in the cast. */
export function foesSoFar<Play extends SharedPlay>(play: Play) {
  const foes = fightersIn(play).filter(({ role }) => role === 'foe');
  for (const id of play.fight?.gone ?? [])
    if (play.characters[id]?.role === 'foe' && !isFighting(play, id))
      foes.push(characterIn(play, id));
  return foes;
}
