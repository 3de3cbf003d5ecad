// Commits are nearly all of the traffic, so they travel without field names or lists of seats.
import type { Addressed, Commit, SeatId } from '@riposte/engine';

type Event = Addressed[1];

/** A public event is sent bare. A private one says which of the receiver's compartments it is for. */
type PackedEvent = Event | [to: 'narrator' | 'you', event: Event];

/** `id` is the command's, so the message also acknowledges it. */
export type PackedCommit = [id: string, seq: number, events: PackedEvent[], undo?: Commit['undo']];

/** The part of a commit that one seat was sent, with its command's id. */
export type CommitMessage = Commit & { id: string };

/** `commit` must hold only what the receiver may see. */
export function packCommit(id: string, { seq, events, undo }: Commit): PackedCommit {
  const packed = events.map(([to, event]): PackedEvent =>
    to === 'everyone' ? event : [to === 'narrator' ? to : 'you', event],
  );
  return undo ? [id, seq, packed, undo] : [id, seq, packed];
}

export function unpackCommit([, seq, packed, undo]: PackedCommit, seat: SeatId): Commit {
  const events = packed.map((item): Addressed =>
    Array.isArray(item) ? [item[0] === 'you' ? [seat] : item[0], item[1]] : ['everyone', item],
  );
  return undo ? { seq, events, undo } : { seq, events };
}
