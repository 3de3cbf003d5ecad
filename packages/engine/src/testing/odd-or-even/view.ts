// Odd or Even, the smallest system that has a prompt, a secret and a roll. docs/adding-a-system.md walks through it.
import { controllerOf } from '../../campaign/state.ts';
import { known } from '../../kernel/refusal.ts';
import type { SystemView } from '../../kernel/system.ts';
import type { CharacterId } from '../../kernel/types.ts';

export type Call = 'odd' | 'even';

export interface Gambler {
  id: CharacterId;
  name: string;
  points: number;
  /** The id of a dare that waits for their call. */
  dare?: string;
}

export interface OddOrEven {
  setup: object;
  play: { gamblers: Record<CharacterId, Gambler> };
  secret: { calls: Record<CharacterId, Call> };
  event:
    | { type: 'gamblerAdded'; gambler: Gambler }
    | { type: 'dared'; character: CharacterId; dare: string }
    | { type: 'callSealed'; character: CharacterId }
    | { type: 'callShown'; character: CharacterId; name: string; call: Call; won: boolean };
  secretEvent: { type: 'callMade'; character: CharacterId; call: Call };
  question: { kind: 'call'; character: CharacterId };
  purpose: { kind: 'dare' };
}

export const view: SystemView<OddOrEven> = {
  evolve: {
    gamblerAdded: ({ gamblers }, { gambler }) => (gamblers[gambler.id] = { ...gambler }),
    dared: ({ gamblers }, { character, dare }) => (known(gamblers[character]).dare = dare),
    callSealed: ({ gamblers }, { character }) => delete known(gamblers[character]).dare,
    callShown: ({ gamblers }, { character, won }) => (known(gamblers[character]).points += +won),
  },
  evolveSecret: {
    callMade: ({ calls }, { character, call }) => ({ calls: { ...calls, [character]: call } }),
  },
  emptySecret: () => ({ calls: {} }),
  story: {
    callShown: ({ name, call, won }) => ({
      kind: 'result',
      text: `${name} called ${call}, and ${won ? 'wins a point' : 'loses'}.`,
    }),
  },
  cast: ({ gamblers }) => gamblers,
  sheetOf({ play }, character) {
    const { name, points } = known(play.gamblers[character]);
    return { name, points };
  },
  questions: ({ play, campaign }) =>
    Object.values(play.gamblers).flatMap(({ id, name, dare }) =>
      dare
        ? {
            kind: 'call',
            character: id,
            key: dare,
            seat: controllerOf(campaign, id),
            who: name,
            doing: 'to call',
          }
        : [],
    ),
};
