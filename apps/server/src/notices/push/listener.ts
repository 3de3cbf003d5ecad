// When a device is told, and of what.
import { clipped, type Prompt } from '@riposte/engine';
import { NOTICE_LIMITS } from '@riposte/protocol';
import type { Place } from '../../storage/notices/deliveries.ts';
import type { SeatedDevice } from '../../storage/notices/push-devices.ts';
import type { Store } from '../../storage/store.ts';
import { backOff, earliest, heldUntil } from '../listener.ts';
import type { Listener, Step, Visit } from '../listener.ts';
import { deadlineFor, GRACE_MS, movesInWords, movesSeenBy, weighMoves } from '../moves.ts';
import type { Waits } from '../moves.ts';
import type { Pusher } from './pusher.ts';
import { afterQuiet } from './quiet.ts';
import { talkFor } from './talk.ts';

const { devicesPerSeat, pushesAtOnce, pushGapMs } = NOTICE_LIMITS;
/** About seven hours of trying. */
const MOST_FAILURES = 15;
const MOVE_LETTERS = 200;
/** A phone that has been off for longer than this has missed a move at a live table. */
const LIVE_MOVE_MS = 30 * 60_000;

interface Memory {
  waits: Waits;
  /** When the device will have its whole allowance of pushes back. */
  restedAt: number;
  failures: number;
}

const START: Place<Memory> = {
  seq: 0,
  freeAt: 0,
  wakeAt: 0,
  memory: { waits: {}, restedAt: 0, failures: 0 },
};

function moveLine(visit: Visit, moves: Prompt[], timeZone: string): string {
  const deadline = deadlineFor(visit, moves);
  const style = { timeZone, weekday: 'long', hour: '2-digit', minute: '2-digit' } as const;
  const until = deadline ? `, until ${new Date(deadline).toLocaleString('en-GB', style)}` : '';
  return `Your move${until}. ${clipped(movesInWords(moves), MOVE_LETTERS)}`;
}

function moveLasts(visit: Visit, moves: Prompt[]): number | undefined {
  const deadline = deadlineFor(visit, moves);
  if (deadline) return Math.max(0, deadline - visit.now);
  return visit.state.campaign.post ? undefined : LIVE_MOVE_MS;
}

async function nextStep(
  store: Store,
  pusher: Pusher,
  visit: Visit,
  device: SeatedDevice,
  { seq, memory }: Place<Memory>,
): Promise<Step<Memory>> {
  const { id, state, present, now } = visit;
  // An open tab delays a push but never stops it, since nobody may be in front of it.
  const grace = present.includes(device.seat) ? GRACE_MS : 0;
  const moves = movesSeenBy(visit, device.seat).filter(({ seat }) => seat === device.seat);
  const { dueAt, waits, told } = weighMoves(visit, moves, memory.waits, () => grace);
  const talk = await talkFor(store, visit, device, seq);

  const wakeAt = earliest([dueAt, talk ? talk.at + grace : 0].filter(Boolean));
  const place = { seq: talk ? seq : state.seq, freeAt: 0, wakeAt, memory: { ...memory, waits } };
  if (!wakeAt || wakeAt > now) return { place };
  const allowedAt = memory.restedAt - (pushesAtOnce - 1) * pushGapMs;
  const freeAt = afterQuiet(device, Math.max(now, allowedAt));
  if (freeAt > now) return { place: heldUntil(freeAt, place) };

  async function send(): Promise<Place<Memory>> {
    const notice = {
      id: String(memory.restedAt),
      tag: `${id} ${dueAt ? 'move' : 'talk'}`,
      title: state.campaign.name,
      body: [...(dueAt ? [moveLine(visit, moves, device.zone)] : []), ...(talk?.lines ?? [])].join(
        '\n',
      ),
      path: `t/${id}`,
    };
    const { problem, restMs } = await pusher.push(
      device,
      notice,
      talk ? undefined : moveLasts(visit, moves),
    );
    // One that is in doubt is sent again, since the device knows a repeat by its id.
    const failures = problem ? memory.failures + 1 : 0;
    if (failures && failures < MOST_FAILURES)
      return heldUntil(Date.now() + Math.max(restMs, backOff(failures)), {
        ...place,
        memory: { ...place.memory, failures },
      });
    const restedAt = Math.max(now, memory.restedAt) + pushGapMs;
    // It looks once more, for what happened while it was sending.
    const after = { waits: dueAt ? told : waits, restedAt, failures: 0 };
    return { seq: state.seq, freeAt: 0, wakeAt: now, memory: after };
  }
  return { place, send };
}

export async function deviceListeners(
  store: Store,
  pusher: Pusher,
  visit: Visit,
): Promise<Listener[]> {
  const { seq, campaign } = visit.state;
  const heard: SeatedDevice[] = [];
  return (await store.pushDevices.at(visit.id)).map((device) => {
    const later = heard.filter(({ seat }) => seat === device.seat);
    const isMuted =
      !(device.seat in campaign.seats) || device.isArchived || later.length >= devicesPerSeat;
    if (!isMuted) heard.push(device);
    const next: Listener['next'] = async (place = START) =>
      isMuted
        ? { place: { ...START, seq } }
        : nextStep(store, pusher, visit, device, place as Place<Memory>);
    return { name: device.session, next };
  });
}
