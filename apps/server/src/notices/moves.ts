// Whose move it is, and whether a listener has heard so.
import {
  deadlineOf,
  listed,
  promptsOf,
  viewFor,
  waitedOn,
  type Prompt,
  type SeatId,
} from '@riposte/engine';
import { earliest, type Visit } from './listener.ts';

/** When each prompt that still waits was first seen, or `TOLD`. */
export type Waits = Record<string, number>;
const TOLD = 0;

/** Someone who has the table open gets this long to notice by themselves. */
export const GRACE_MS = 30_000;
/** A prompt on a clock this short would be over before anyone could come. */
const FLEETING_MS = 60_000;

/** An undo gives every prompt a new id, also one that it leaves as it was. */
const keyOf = ({ id, seat }: Prompt) => `${seat} ${id.replace(/^\d+\./, '')}`;

/** The prompts that wait for a person, worded from no more than `reader` may see. */
export function movesSeenBy({ system, state }: Visit, reader: SeatId): Prompt[] {
  const waiting = new Set(waitedOn(system, state).map(keyOf));
  if (!waiting.size) return [];
  return promptsOf(system, viewFor(state, reader)).filter((prompt) => waiting.has(keyOf(prompt)));
}

/** `patience` is how long a prompt must have waited to be worth telling of. */
export function weighMoves(
  { state: { campaign, clock }, now }: Visit,
  moves: Prompt[],
  before: Waits,
  patience: (move: Prompt) => number,
) {
  const waits: Waits = Object.fromEntries(moves.map(keyOf).map((key) => [key, before[key] ?? now]));
  const isNoTime = campaign.paused || (clock?.deadline && clock.length <= FLEETING_MS);
  const dueTimes = (isNoTime ? [] : moves).flatMap((move) => {
    const since = waits[keyOf(move)];
    return since ? since + patience(move) : [];
  });
  return {
    /** When one that has not been told of is due, or 0. */
    dueAt: earliest(dueTimes),
    waits,
    told: Object.fromEntries(Object.keys(waits).map((key) => [key, TOLD])),
  };
}

/** "Waiting for Wren and Bram to bid." */
export function movesInWords(moves: Prompt[]): string {
  const deedsOf = new Map<string, string[]>();
  for (const deed of new Set(moves.map(({ doing }) => doing))) {
    const names = moves.filter(({ doing }) => doing === deed).map(({ who }) => who);
    const who = listed([...new Set(names)]);
    deedsOf.set(who, [...(deedsOf.get(who) ?? []), deed]);
  }
  const parts = [...deedsOf].map(([who, deeds]) => `${who} ${listed(deeds)}`);
  return `Waiting for ${parts.join(', and for ')}.`;
}

/** By post, when the default is made for these moves, if they all have a deadline. */
export function deadlineFor({ state }: Visit, moves: Prompt[]): number | undefined {
  const deadlines = moves.map((move) => deadlineOf(state, move));
  return (deadlines.every(Boolean) && deadlines[0]) || undefined;
}
