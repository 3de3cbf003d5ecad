import { capitalised, say, type Worded } from '@riposte/engine';
import { DICE, KINDS, TRAITS, type Character } from '@riposte/engine/systems/twin-dice';

/** What training can make of a character, as options. */
export const dieChanges = (setup: Worded, { dice }: Character) =>
  KINDS.flatMap((kind) =>
    DICE.filter((sides) => sides !== dice[kind]).map((sides) => ({
      value: TRAITS[kind][sides],
      label: capitalised(say(setup, TRAITS[kind][sides])),
      hint: `${kind} d${sides}`,
      change: { kind, sides },
    })),
  );
