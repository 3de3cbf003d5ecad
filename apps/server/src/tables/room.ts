import {
  commitFor,
  maySee,
  picturesIn,
  SHARED_SCREEN,
  viewFor,
  withoutSections,
  type Campaign,
  type SeatId,
  type State,
} from '@riposte/engine';
import {
  packCommit,
  type ClientMessages,
  type ServerMessages,
  type Signal,
} from '@riposte/protocol';
import type { Server, Socket } from 'socket.io';
import type { StoredCommit } from '../storage/commit-log.ts';
import type { ToJson } from '../storage/shared-json.ts';
import { Outlet, sendCommit } from '../sockets/frames.ts';

/** What let a socket in: a person's sign-in, or the shared screen's key. */
type Credentials = {
  user?: string;
  session?: string;
  campaign?: string;
  seat?: SeatId;
  screen?: string;
};
export type TableServer = Server<ClientMessages, ServerMessages, object, Credentials>;
export type TableSocket = Socket<ClientMessages, ServerMessages, object, Credentials>;

/** A room's link to the same table in other processes. */
export interface OtherProcesses {
  seats(): SeatId[];
  /** Who is connected to this process has changed. */
  announcePresence(): void;
  /** This process has stored a commit. */
  announceCommit(): void;
}

const STALL_MS = 1000;
const ATTENTION_MS = 5 * 60_000;

export function turnAway(socket: TableSocket, ...why: [why?: 'gone']): void {
  socket.emit('unseated', ...why);
  socket.disconnect();
}

/** Makes a client connect, and so show its cookie, again. It does not wait for a client that has stopped reading. */
export function drop(socket: TableSocket): void {
  socket.conn.close(true);
}

/** Says why the table cannot be opened. Closing the transport, unlike disconnecting, makes the client try again. */
export function stall(socket: TableSocket, message: string): void {
  socket.emit('stalled', message);
  setTimeout(() => socket.conn.close(), STALL_MS).unref();
}

export const mayLook = ({ campaign, seq }: State, seat: SeatId) =>
  seq > 0 && (seat === SHARED_SCREEN || seat in campaign.seats);

/** A ping is for those who may fetch its picture. */
export const mayReceive = (state: State, seat: SeatId, signal: Signal) =>
  signal.type !== 'ping' || picturesIn(viewFor(state, seat)).includes(signal.picture);

class SeatedOutlet extends Outlet {
  constructor(
    socket: TableSocket,
    readonly seat: SeatId,
  ) {
    super(socket);
  }
}

/** The sockets at one table. */
export class Room {
  private seated: SeatedOutlet[] = [];
  /** The people who are connected to this process. A shared screen is nobody. */
  present: SeatId[] = [];
  private heardAt?: Record<SeatId, number>;

  constructor(
    private readonly io: TableServer,
    private readonly system: string,
    readonly others: OtherProcesses,
    private readonly build?: string,
  ) {}

  /** The people who are connected to any process. */
  get everyone(): SeatId[] {
    return [...new Set([...this.present, ...this.others.seats()])];
  }

  /** By post, those who have lately come or done something. Of another process's people, nothing is known. */
  get attentive(): SeatId[] {
    const since = Date.now() - ATTENTION_MS;
    const lately = this.present.filter((seat) => (this.heardAt?.[seat] ?? 0) > since);
    return [...lately, ...this.others.seats()];
  }

  heardFrom(seat: SeatId): void {
    (this.heardAt ??= {})[seat] = Date.now();
  }

  get sockets(): TableSocket[] {
    return this.seated.map(({ socket }) => socket);
  }

  get isEmpty(): boolean {
    return this.seated.length === 0;
  }

  socketsOf(seat: SeatId): number {
    return this.seated.filter((one) => one.seat === seat).length;
  }

  add(socket: TableSocket, seat: SeatId, state: State): void {
    this.sendSnapshot(socket, seat, state);
    this.seated = [...this.seated, new SeatedOutlet(socket, seat)];
    this.notePresence();
  }

  remove(socket: TableSocket): void {
    const before = this.seated;
    this.seated = before.filter((one) => one.socket !== socket);
    if (this.seated.length < before.length) this.notePresence();
  }

  turnAway(which: (seat: SeatId) => boolean, ...why: [why?: 'gone']): void {
    for (const { socket, seat } of this.seated) if (which(seat)) turnAway(socket, ...why);
  }

  /** Every socket gets every commit. Those who may see the same events share one encoded message. */
  publish(before: State, state: State, commit: StoredCommit, toJson: ToJson): void {
    const { campaign } = state;
    if (campaign.seats !== before.campaign.seats) this.turnAway((seat) => !mayLook(state, seat));

    for (const { seat, outlets } of this.bySight(campaign, commit))
      sendCommit(outlets, packCommit(commit.id, commitFor(campaign, seat, commit)), toJson);

    // The narrator's compartment has changed hands.
    if (campaign.narrator === before.campaign.narrator) return;
    for (const { socket, seat } of this.seated) {
      if (seat === campaign.narrator || seat === before.campaign.narrator)
        this.sendSnapshot(socket, seat, state);
    }
  }

  signal(state: State, from: SeatId, signal: Signal): void {
    const isPublic = mayReceive(state, SHARED_SCREEN, signal);
    for (const { socket, seat } of this.seated)
      if (isPublic || mayReceive(state, seat, signal)) socket.emit('signal', from, signal);
  }

  private bySight(campaign: Campaign, { events }: StoredCommit) {
    const secrets = events.filter(([audience]) => audience !== 'everyone' && audience !== 'server');
    if (!secrets.length) return [{ seat: SHARED_SCREEN, outlets: this.seated }];
    const groups: { seat: SeatId; outlets: Outlet[] }[] = [];
    for (const one of this.seated) {
      const { seat } = one;
      const group = groups.find((other) =>
        secrets.every(([to]) => maySee(campaign, seat, to) === maySee(campaign, other.seat, to)),
      );
      if (group) group.outlets.push(one);
      else groups.push({ seat, outlets: [one] });
    }
    return groups;
  }

  private sendSnapshot(socket: TableSocket, seat: SeatId, state: State): void {
    socket.emit('snapshot', {
      seat,
      system: this.system,
      view: withoutSections(viewFor(state, seat)),
      now: Date.now(),
      build: this.build,
    });
  }

  private notePresence(): void {
    this.present = [...new Set(this.seated.map(({ seat }) => seat))].filter(
      (seat) => seat !== SHARED_SCREEN,
    );
    this.sendPresence();
    this.others.announcePresence();
  }

  sendPresence(): void {
    // With no sockets named, socket.io would send to every table.
    if (!this.isEmpty) this.io.to(this.sockets.map(({ id }) => id)).emit('presence', this.everyone);
  }
}
