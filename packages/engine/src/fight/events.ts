import * as z from 'zod';
import { id, shape, stored, type EventOf } from '#kernel';

const { name, title, count, flag } = stored;
export const givingUp = z.enum(['flight', 'yield']);
export type GivingUp = z.output<typeof givingUp>;

export const fightEvents = (fighter: z.ZodRawShape) => ({
  fightStarted: { id, title, fighters: stored.ids, names: stored.names },
  fighterJoined: {
    character: id,
    name,
    /** The system's own fields. */
    fighter: shape(fighter).optional(),
    nextRound: flag,
    /** The name of their party, in a fight that has them. */
    party: name.optional(),
    untold: flag,
  },
  fighterLeft: { character: id, name, untold: flag },
  /** They leave the roster by their own choice. */
  fightersGaveUp: { characters: stored.ids, names: stored.names, how: givingUp },
  /** Only these go on. */
  rosterSet: { fighters: stored.ids },
  roundStarted: { round: count },
  /** `friends` and `foes` are those left standing. */
  fightEnded: {
    title,
    round: count,
    friends: stored.names,
    foes: count,
    gaveUp: givingUp.optional(),
  },
});

export type FightEvent = EventOf<ReturnType<typeof fightEvents>>;

declare module '../kernel/events.ts' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface SharedEvents<S> {
    fight: FightEvent;
  }
}
