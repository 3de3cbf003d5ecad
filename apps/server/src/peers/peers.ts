import type { SeatId } from '@riposte/engine';
import type { Signal as Gesture } from '@riposte/protocol';
import manifest from '../../../../package.json' with { type: 'json' };
import { newId } from '../ids.ts';
import { Relay } from './relay.ts';

export const HEARTBEAT_MS = 3000;
/** After this long without a heartbeat, a process counts as gone. */
const SILENCE_MS = 10_000;

/** How far a process has got at a table, and who is connected to it. Null when it has no socket there. */
export type News = [campaign: string, seq: number, seats: SeatId[] | null];

type Signal =
  // The sender may have lost signals, in both directions.
  | ['hello']
  // The sender names all its tables between this and its next heartbeat.
  | ['afresh']
  // The heartbeat.
  | ['version', version: string]
  | ['table', ...News]
  | ['access', campaign: string]
  | ['signOut', user: string]
  | ['gesture', campaign: string, from: SeatId, Gesture];

export interface PeerEvents {
  /** How far this process has got at each table where it has a socket. */
  allNews(): News[];
  /** A signal may have been lost, so only the database can say what has happened. */
  missed(): void;
  reached(campaign: string, seq: number): void;
  presenceChanged(campaign: string): void;
  accessChanged(campaign: string): void;
  signedOut(user: string): void;
  /** Someone at another process has sent a reaction or a ping. */
  gestured(campaign: string, from: SeatId, gesture: Gesture): void;
}

interface Peer {
  heard: number;
  tables: Map<string, SeatId[]>;
  /** While it names its tables afresh, those that it has not come to. */
  unnamed?: Set<string>;
}

/**
 * The other processes on this database, and which tables they have sockets at. SQLite has none.
 * Each tells of a table when something changes there, and of all only when a signal may have been lost.
 */
export class Peers {
  private readonly peers = new Map<string, Peer>();
  private newerHeard = -Infinity;
  private greeted = -Infinity;
  private readonly relay?: Relay<Signal>;

  constructor(
    url: string | undefined,
    private readonly events: PeerEvents,
  ) {
    if (!url) return;
    this.relay = new Relay<Signal>(url, newId(), {
      connected: () => (this.greet(), this.catchUp()),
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

  /** Whether this process did not hear even its own last heartbeat. */
  get areUnheard(): boolean {
    return this.relay !== undefined && performance.now() - this.relay.echoed > 1.5 * HEARTBEAT_MS;
  }

  announceVersion = () => this.send(['version', manifest.version]);
  start = async () => this.relay?.start();
  close = async () => this.relay?.close();

  hold(campaign: string): boolean {
    for (const { tables } of this.peers.values()) if (tables.has(campaign)) return true;
    return false;
  }

  seatsAt(campaign: string): SeatId[] {
    return [...this.peers.values()].flatMap(({ tables }) => tables.get(campaign) ?? []);
  }

  send(signal: Signal): void {
    this.relay?.send(`${signal[0]} ${signal[1]}`, signal);
  }

  /** Each has a key of its own, since one does not replace another. */
  passOn(campaign: string, from: SeatId, gesture: Gesture): void {
    this.relay?.send(newId(), ['gesture', campaign, from, gesture]);
  }

  forgetTheSilent(): void {
    for (const [id, peer] of this.peers) {
      if (performance.now() - peer.heard <= SILENCE_MS) continue;
      this.peers.delete(id);
      for (const campaign of peer.tables.keys()) this.events.presenceChanged(campaign);
      // It may have died between a write and its signal.
      this.events.missed();
    }
  }

  private greet(): void {
    this.greeted = performance.now();
    this.send(['hello']);
  }

  private catchUp(): void {
    this.send(['afresh']);
    for (const news of this.events.allNews()) this.send(['table', ...news]);
    this.announceVersion();
    this.events.missed();
  }

  private peerNamed(id: string, [kind]: Signal): Peer {
    let peer = this.peers.get(id);
    if (!peer) {
      this.peers.set(id, (peer = { heard: 0, tables: new Map() }));
      // One that was taken for gone does not know it, and must be asked for its tables.
      if (kind !== 'hello' && performance.now() - this.greeted > HEARTBEAT_MS) this.greet();
    }
    peer.heard = performance.now();
    return peer;
  }

  private hear(from: string, signal: Signal): void {
    const peer = this.peerNamed(from, signal);
    if (signal[0] === 'hello') this.catchUp();
    if (signal[0] === 'afresh') peer.unnamed = new Set(peer.tables.keys());
    if (signal[0] === 'version') {
      for (const campaign of peer.unnamed ?? []) this.note(peer, campaign, null);
      if (signal[1].localeCompare(manifest.version, 'en', { numeric: true }) > 0)
        this.newerHeard = performance.now();
    }
    if (signal[0] === 'access') this.events.accessChanged(signal[1]);
    if (signal[0] === 'signOut') this.events.signedOut(signal[1]);
    if (signal[0] === 'gesture') this.events.gestured(signal[1], signal[2], signal[3]);
    if (signal[0] === 'table') {
      this.events.reached(signal[1], signal[2]);
      this.note(peer, signal[1], signal[3]);
    }
  }

  private note({ tables, unnamed }: Peer, campaign: string, seats: SeatId[] | null): void {
    const before = tables.get(campaign) ?? null;
    unnamed?.delete(campaign);
    if (seats) tables.set(campaign, seats);
    else tables.delete(campaign);
    if (String(before) !== String(seats)) this.events.presenceChanged(campaign);
  }
}
