// The moves that the server makes for people, and when.
import { AUTOPILOT, decide, known, promptsOf } from '#kernel';
import type { Command, Prompt, SeatId, State, System } from '#kernel';
import { publicView } from '../assembly/autopilot.ts';
import type { Random } from '../dice/random.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { deadlineOf, defaultMove } from './deadline.ts';
import type { StandInKind } from './events.ts';
import { isAnyoneAway } from './state.ts';
import { planFor, reactionTo } from './waiting.ts';

export interface StandIn {
  prompt: Prompt;
  by: StandInKind | 'autopilot';
  /** Milliseconds. It never depends on the answer, which may be a secret. */
  wait: number;
}

/** Who has the table open, and which of them seem to be in front of it. */
export interface Attendance {
  readonly present: SeatId[];
  readonly attentive: SeatId[];
}

export const NOBODY: Attendance = { present: [], attentive: [] };

const PACE_MS = 900;
/** By post, how long someone who is at the table has before their orders answer for them. */
export const GRACE_MS = 30_000;
/** Bots that have fought this long with nobody watching would go on for ever. */
const MOST_UNWATCHED_ROUNDS = 50;

function standInFor(
  system: System,
  state: State,
  prompt: Prompt,
  room: Attendance,
  now: number,
): StandIn | undefined {
  const paced = (wait: number) => (room.present.length ? wait : 0);
  if (prompt.seat === AUTOPILOT)
    return { prompt, by: 'autopilot', wait: paced(known(system.autopilot).pace(prompt)) };
  if (planFor(system, state, prompt)) return { prompt, by: 'plan', wait: paced(2 * PACE_MS) };
  const reaction = reactionTo(system, state, prompt);
  if (reaction) {
    const isThere =
      reaction.isPressing && state.campaign.post && room.attentive.includes(prompt.seat);
    return { prompt, by: 'orders', wait: isThere ? GRACE_MS : paced(PACE_MS) };
  }
  const deadline = deadlineOf(state, prompt);
  return deadline ? { prompt, by: 'deadline', wait: Math.max(0, deadline - now) } : undefined;
}

/** The soonest move that nobody will make in person. A live table stands still while nobody is `present`. */
export function nextStandIn(
  system: System,
  state: State,
  room: Attendance,
  now: number,
): StandIn | undefined {
  const { campaign, play } = state;
  if (campaign.paused || !(isAnyoneAway(campaign) || system.autopilot?.isEngaged(state))) return;
  const playsUnwatched = campaign.post && (play.fight?.round ?? 0) <= MOST_UNWATCHED_ROUNDS;
  if (!room.present.length && !playsUnwatched) return;
  let next: StandIn | undefined;
  for (const prompt of promptsOf(system, state)) {
    const standIn = prompt.optional ? undefined : standInFor(system, state, prompt, room, now);
    if (standIn && standIn.wait < (next?.wait ?? Infinity)) next = standIn;
  }
  return next;
}

/** Tries a move with dice that count for nothing. */
function objectionTo(system: System, state: State, { id, seat }: Prompt, move: Command) {
  const context = { actor: seat, now: 0, dice: new SeededRandom(0) };
  const decision = decide(system, state, { ...move, prompt: id }, context);
  return decision.ok ? undefined : decision.refusal.message;
}

function orderedMove(system: System, state: State, prompt: Prompt, random: Random) {
  const standing = system.orders?.standing;
  if (!standing || prompt.kind === 'roll' || prompt.seat === state.campaign.narrator)
    return defaultMove(system, state, prompt, random);
  const ordersOf = (id: string) => state.documents[prompt.seat]?.orders?.[id];
  return standing.follow(publicView(state), prompt, ordersOf, random);
}

/** The command to send, and as whom. It names its prompt, so it lands once however many processes send it. */
export function commandFor(
  system: System,
  state: State,
  { prompt, by }: StandIn,
  random: Random,
): [command: Command, actor: SeatId | null] {
  const standIn = (move: Command | null): [Command, null] => [
    { type: 'standIn', prompt: prompt.id, by, move: known(move) } as Command,
    null,
  ];
  if (by === 'autopilot')
    return [{ ...known(defaultMove(system, state, prompt, random)), prompt: prompt.id }, AUTOPILOT];
  if (by === 'deadline') return standIn(defaultMove(system, state, prompt, random));
  if (by === 'orders') return standIn(orderedMove(system, state, prompt, random));
  const { move } = known(planFor(system, state, prompt));
  const why = objectionTo(system, state, prompt, move);
  return why ? [{ type: 'dropPlan', prompt: prompt.id, why } as Command, null] : standIn(move);
}
