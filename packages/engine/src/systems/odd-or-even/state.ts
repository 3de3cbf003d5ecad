// Odd or Even, the smallest system that has a prompt, a secret and a roll. The narrator dares a
// character, whose player secretly calls odd or even and then rolls a d6.
import * as z from 'zod';
import type { PlayWith, StoredShapes } from '#assembly';
import { who } from '#cast';
import type { Roster } from '#fight';
import { id, shape, stored, type CastMember, type CharacterId, type EventOf } from '#kernel';

const call = z.enum(['odd', 'even']);
const result = shape({ id, who, call, face: stored.count });

const events = { dared: { character: id, dare: id }, callSealed: { character: id } };
const secretEvents = { callMade: { character: id, call } };

export const storedShapes: StoredShapes = {
  events: { ...events, ...secretEvents },
  sheet: { points: stored.count },
  result,
  purpose: shape({ kind: z.literal('dare') }),
};

export interface OddOrEven {
  setup: object;
  /** `dares` holds the id of each dare that waits for a call. */
  play: PlayWith<CastMember & { points: number }, Roster, OddOrEven['result']> & {
    dares: Record<CharacterId, string>;
  };
  secret: Record<CharacterId, z.output<typeof call>>;
  event: EventOf<typeof events>;
  secretEvent: EventOf<typeof secretEvents>;
  question: { kind: 'call'; character: CharacterId };
  purpose: { kind: 'dare' };
  result: z.output<typeof result>;
}
