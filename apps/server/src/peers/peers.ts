import type { SeatId } from '@riposte/engine';
import type { Signal as Gesture } from '@riposte/protocol';
import manifest from '../../../../package.json' with { type: 'json' };
import { newId } from '../ids.ts';
import { Relay } from './relay.ts';

/** A process repeats its news at every heartbeat. After this long without, it counts as gone. */
const SILENCE_MS = 10_000;

/** How far a process has got at a table, and who is connected to it. Null when it has no socket there. */
export type News = [campaign: string, seq: number, seats: SeatId[] | null];

type Signal =
  | ['hello']
  | ['version', version: string]
  | ['table', ...News]
  | ['access', campaign: string]
  | ['signOut', user: string]
  | ['gesture', campaign: string, from: SeatId, Gesture];

export interface PeerEvents {
  /** Everything must be said again, and anything may have been missed. */
  resync(): void;
  reached(campaign: string, seq: number): void;
  presenceChanged(campaign: string): void;
  accessChanged(campaign: string): void;
  signedOut(user: string): void;
  /** Someone at another process has sent a reaction or a ping. */
  gestured(campaign: string, from: SeatId, gesture: Gesture): void;
}

/** The other processes on this database, and which tables they have sockets at. SQLite has none. */
export class Peers {
  private readonly holders = new Map<string, Map<string, { seats: SeatId[]; heard: number }>>();
  private newerHeard = -Infinity;
  private readonly relay?: Relay<Signal>;

  constructor(
    url: string | undefined,
    private readonly events: PeerEvents,
  ) {
    if (!url) return;
    this.relay = new Relay<Signal>(url, newId(), {
      connected: () => (this.send(['hello']), events.resync()),
      heard: (from, signal) => this.hear(from, signal),
    });
  }

  get notifications(): number {
    return this.relay?.notifications ?? 0;
  }

  /** Whether a process of a later release is running. */
  get includeNewer(): boolean {
    return performance.now() - this.newerHeard < SILENCE_MS;
  }

  announceVersion = () => this.send(['version', manifest.version]);
  start = async () => this.relay?.start();
  close = async () => this.relay?.close();
  hold = (campaign: string) => this.holders.has(campaign);

  seatsAt(campaign: string): SeatId[] {
    return [...(this.holders.get(campaign)?.values() ?? [])].flatMap(({ seats }) => seats);
  }

  send(signal: Signal): void {
    this.relay?.send(`${signal[0]} ${signal[1]}`, signal);
  }

  /** Each has a key of its own, since one does not replace another. */
  passOn(campaign: string, from: SeatId, gesture: Gesture): void {
    this.relay?.send(newId(), ['gesture', campaign, from, gesture]);
  }

  forgetTheSilent(): void {
    for (const [campaign, holders] of this.holders)
      for (const [peer, { heard }] of holders)
        if (performance.now() - heard > SILENCE_MS) this.note(peer, campaign, null);
  }

  private hear(from: string, signal: Signal): void {
    if (signal[0] === 'hello') this.events.resync();
    if (
      signal[0] === 'version' &&
      signal[1].localeCompare(manifest.version, 'en', { numeric: true }) > 0
    )
      this.newerHeard = performance.now();
    if (signal[0] === 'access') this.events.accessChanged(signal[1]);
    if (signal[0] === 'signOut') this.events.signedOut(signal[1]);
    if (signal[0] === 'gesture') this.events.gestured(signal[1], signal[2], signal[3]);
    if (signal[0] === 'table') {
      this.events.reached(signal[1], signal[2]);
      this.note(from, signal[1], signal[3]);
    }
  }

  private note(peer: string, campaign: string, seats: SeatId[] | null): void {
    const holders = this.holders.get(campaign) ?? new Map();
    const before = holders.get(peer)?.seats ?? null;
    if (seats) holders.set(peer, { seats, heard: performance.now() });
    else holders.delete(peer);
    if (holders.size) this.holders.set(campaign, holders);
    else this.holders.delete(campaign);
    if (String(before) !== String(seats)) this.events.presenceChanged(campaign);
  }
}
