import { commitFor, maySee, type Campaign, type SeatId } from '@riposte/engine';
import type { ClientMessages, ServerMessages } from '@riposte/protocol';
import type { Server, Socket } from 'socket.io';
import type { StoredCommit } from '../storage/commit-log.ts';

export type TableServer = Server<ClientMessages, ServerMessages>;
export type TableSocket = Socket<ClientMessages, ServerMessages>;

export function turnAway(socket: TableSocket): void {
  socket.emit('unseated');
  socket.disconnect();
}

/** The sockets at one table. */
export class Room {
  private readonly seats = new Map<TableSocket, SeatId>();

  constructor(private readonly io: TableServer) {}

  get isEmpty(): boolean {
    return this.seats.size === 0;
  }

  add(socket: TableSocket, seat: SeatId): void {
    this.seats.set(socket, seat);
    this.sendPresence();
  }

  remove(socket: TableSocket): void {
    if (this.seats.delete(socket)) this.sendPresence();
  }

  /** Every socket gets every commit. Those who may see the same events share one encoded message. */
  publish(campaign: Campaign, commit: StoredCommit): void {
    const groups = new Map<string, { seat: SeatId; sockets: string[] }>();
    for (const [socket, seat] of this.seats) {
      if (!campaign.seats[seat]) {
        turnAway(socket);
        continue;
      }
      let sight = '';
      for (const [audience] of commit.events) sight += Number(maySee(campaign, seat, audience));
      const group = groups.get(sight);
      if (group) group.sockets.push(socket.id);
      else groups.set(sight, { seat, sockets: [socket.id] });
    }
    for (const { seat, sockets } of groups.values()) {
      this.io.to(sockets).emit('commit', { id: commit.id, ...commitFor(campaign, seat, commit) });
    }
  }

  private sendPresence(): void {
    // With no sockets named, socket.io would send to every table.
    if (this.isEmpty) return;
    this.io
      .to([...this.seats.keys()].map(({ id }) => id))
      .emit('presence', [...new Set(this.seats.values())]);
  }
}
