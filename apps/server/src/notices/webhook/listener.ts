// When a webhook is posted to, and what follows from its answer.
import { SHARED_SCREEN, type Prompt } from '@riposte/engine';
import { publicAddress } from '../../lan.ts';
import type { NoticeServices } from '../services.ts';
import { WEBHOOK, type Place } from '../../storage/notices/deliveries.ts';
import type { Webhook } from '../../storage/notices/webhooks.ts';
import { backOff, heldUntil } from '../listener.ts';
import type { Listener, Step, Visit } from '../listener.ts';
import { deadlineFor, GRACE_MS, movesInWords, movesSeenBy, weighMoves } from '../moves.ts';
import type { Waits } from '../moves.ts';
import type { Answer, Outgoing } from '../outgoing.ts';
import { inert, packed, postTo, timestamp } from './discord.ts';
import { newsAfter, postsOf, type News } from './news.ts';

const GATHERING_MS = 60_000;
/** Those at a live table can see whose move it is, until it has waited this long. */
const LIVE_PATIENCE_MS = 120_000;
const POST_GAP_MS = 2000;
/** About three days of trying. */
const MOST_FAILURES = 80;
/** Discord restricts a server that goes on calling a webhook after these. */
const GONE = [401, 404, 410];
/** The same message would fail again. */
const UNFIT = [400, 413];
export const NEVER = Number.MAX_SAFE_INTEGER;

export interface Memory {
  waits: Waits;
  /** Posts that are written and not yet sent. */
  outbox: string[];
  gatheredAt: number;
  postedAt: number | null;
  failures: number;
  problem: string | null;
}

/** Nothing from before a webhook was set is posted. */
export const startAt = (seq: number): Place<Memory> => ({
  seq,
  freeAt: 0,
  wakeAt: 0,
  memory: { waits: {}, outbox: [], gatheredAt: 0, postedAt: null, failures: 0, problem: null },
});

function stopped({ seq, memory: { postedAt } }: Place<Memory>, problem: string): Place<Memory> {
  const start = startAt(seq);
  return { ...start, freeAt: NEVER, memory: { ...start.memory, postedAt, problem } };
}

/** Where a webhook stands after a post: at `sent` if it is done with, and otherwise still at `unsent`. */
export function afterAnswer(
  { status, problem, restMs, isInDoubt }: Answer,
  unsent: Place<Memory>,
  sent: Place<Memory>,
): Place<Memory> {
  const now = Date.now();
  const rested = (ms: number, place: Place<Memory>, changes: Partial<Memory>) =>
    heldUntil(now + Math.max(ms, restMs), { ...place, memory: { ...place.memory, ...changes } });
  if (!problem) return rested(POST_GAP_MS, sent, { postedAt: now, failures: 0, problem });
  const failures = unsent.memory.failures + 1;
  if (GONE.includes(status) || failures >= MOST_FAILURES) return stopped(unsent, problem);
  // Being asked once to wait is nothing to trouble the narrator with.
  if (status === 429 && restMs && failures === 1) return rested(0, unsent, { failures });
  // A channel cannot tell a repeat, so one that may have arrived is not sent again.
  const isDone = isInDoubt ?? UNFIT.includes(status);
  return rested(backOff(failures), isDone ? sent : unsent, { failures, problem });
}

/** A live table's results go out once a minute. By post, a run of moves is told when it ends. */
const gatheredBy = ({ firstAt, moreAt }: News, isByPost: boolean, lastTime: number) =>
  isByPost ? Math.min(moreAt, firstAt + GATHERING_MS) : lastTime + GATHERING_MS;

function turnLine(services: NoticeServices, visit: Visit, moves: Prompt[]): string {
  const [deadline, home] = [deadlineFor(visit, moves), publicAddress(services)];
  const until = deadline ? ` Until ${timestamp(deadline)}.` : '';
  return `**${inert(movesInWords(moves), 500)}**${until}${home ? ` <${home}t/${visit.id}>` : ''}`;
}

async function nextStep(
  services: NoticeServices,
  outgoing: Outgoing,
  visit: Visit,
  { address, seat, topics }: Webhook,
  before: Place<Memory>,
): Promise<Step<Memory>> {
  const { store } = services;
  const { state, present, now } = visit;
  const { post, seats } = state.campaign;
  if (!(seat in seats)) return { place: stopped(before, 'Whoever set it has left the table.') };

  const moves = topics.turns ? movesSeenBy(visit, SHARED_SCREEN) : [];
  const { dueAt, waits, told } = weighMoves(visit, moves, before.memory.waits, (move) =>
    !post ? LIVE_PATIENCE_MS : present.includes(move.seat) ? GRACE_MS : 0,
  );
  let { seq } = before;
  let { outbox, gatheredAt } = before.memory;
  let moreAt = seq < state.seq ? now : 0;
  if (!outbox.length) {
    const news = await newsAfter(store, visit, topics, seq);
    const readyAt = news.lines.length ? gatheredBy(news, Boolean(post), gatheredAt) : 0;
    if (readyAt > now) moreAt = readyAt;
    else [{ seq, moreAt }, outbox] = [news, await postsOf(store, visit, news)];
    if (outbox.length) gatheredAt = now;
  }

  // Whose move it is comes after all that led to it.
  const isTurnDue = dueAt > 0 && dueAt <= now && !moreAt && outbox.length <= 1;
  const posts = isTurnDue ? packed([...outbox, turnLine(services, visit, moves)]) : outbox;
  const wakeAt = moreAt || dueAt;
  const place = { seq, freeAt: 0, wakeAt, memory: { ...before.memory, waits, outbox, gatheredAt } };
  const [content] = posts;
  if (!content) return { place };
  const hasTurn = isTurnDue && posts.length === 1;
  const memory = { ...place.memory, waits: hasTurn ? told : waits, outbox: outbox.slice(1) };
  return {
    place,
    send: async () =>
      afterAnswer(await postTo(outgoing, address, content), place, { ...place, memory }),
  };
}

export async function webhookListeners(
  services: NoticeServices,
  outgoing: Outgoing,
  visit: Visit,
): Promise<Listener[]> {
  const webhook = await services.store.webhooks.of(visit.id);
  if (!webhook) return [];
  const next: Listener['next'] = (place) =>
    nextStep(
      services,
      outgoing,
      visit,
      webhook,
      (place as Place<Memory>) ?? startAt(visit.state.seq),
    );
  return [{ name: WEBHOOK, next }];
}
