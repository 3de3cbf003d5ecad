// Clients for the peers, cut down to their frames like ours, so that the load generator is not what gets measured.
import WebSocket from 'ws';
import { CLIENTS_PER_TABLE, LoadedTable, type Played } from './loaded-table.ts';
import { COMMIT, startsWith } from './wire.ts';

const CYCLE = ['announce', 'contest', 'seal', 'reveal'];

abstract class PeerTable extends LoadedTable {
  protected readonly sockets: WebSocket[] = [];
  private moves = 0;

  play(): Promise<Played> {
    const [type = '', client] = [CYCLE[this.moves % CYCLE.length], this.moves % CLIENTS_PER_TABLE];
    const delivery = this.awaitDelivery(type);
    this.sockets[client]?.send(this.frameFor(type, this.moves++ % 7, client));
    return delivery;
  }

  close(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  protected abstract frameFor(type: string, value: number, client: number): string | Buffer;

  /** `onFrame` returns true once the client has joined. */
  protected connect(
    address: string,
    onFrame: (frame: Buffer, socket: WebSocket) => boolean | undefined,
  ): Promise<void> {
    const socket = new WebSocket(address, { skipUTF8Validation: true });
    this.sockets.push(socket);
    return new Promise((resolve, reject) =>
      socket
        .on('error', reject)
        .on('message', (frame: Buffer) => onFrame(frame, socket) && resolve()),
    );
  }
}

const [UPDATE, PATCH, SYNC] = ['update', 'patch', 'sync'].map((name) =>
  Buffer.from(`42/duel,["${name}"`),
) as [Buffer, Buffer, Buffer];

export class BoardgameTable extends PeerTable {
  private constructor(private readonly match: string) {
    super();
  }

  static async open(home: string, seed: number): Promise<BoardgameTable> {
    const table = new BoardgameTable(`table${seed}`);
    for (let client = 0; client < CLIENTS_PER_TABLE; client++) {
      await table.connect(`${home}socket.io/?EIO=4&transport=websocket`, (frame, socket) => {
        if (startsWith(frame, UPDATE) || startsWith(frame, PATCH))
          return void table.delivered(frame);
        const start = frame.toString('utf8', 0, 2);
        if (start === '2') socket.send('3');
        if (start === '0{') socket.send('40/duel,');
        if (start === '40')
          socket.send(
            `42/duel,${JSON.stringify(['sync', table.match, String(client), null, CLIENTS_PER_TABLE])}`,
          );
        return startsWith(frame, SYNC);
      });
    }
    return table;
  }

  protected frameFor(type: string, value: number, client: number): string {
    const playerID = String(client);
    return `42/duel,${JSON.stringify(['update', { type: 'MAKE_MOVE', payload: { type, args: [value], playerID } }, 0, this.match, playerID])}`;
  }
}

export class BareSocketTable extends PeerTable {
  static async open(home: string, seed: number): Promise<BareSocketTable> {
    const table = new BareSocketTable();
    const address = `${home}socket.io/?EIO=4&transport=websocket&table=${seed}`;
    for (let client = 0; client < CLIENTS_PER_TABLE; client++) {
      await table.connect(address, (frame, socket) => {
        if (startsWith(frame, COMMIT)) return void table.delivered(frame);
        const start = frame.toString('utf8', 0, 2);
        if (start === '2') socket.send('3');
        if (start === '0{') socket.send('40');
        return start === '40';
      });
    }
    return table;
  }

  protected frameFor(type: string, value: number): string {
    return `42${JSON.stringify(['command', { type, value }])}`;
  }
}

const COLYSEUS = { join: 10, data: 13, state: 14, patch: 15, shortString: 0xa0 };

export class ColyseusTable extends PeerTable {
  static async open(home: string): Promise<ColyseusTable> {
    const table = new ColyseusTable();
    for (let client = 0; client < CLIENTS_PER_TABLE; client++) {
      const reply = await fetch(`${home}matchmake/joinOrCreate/duel`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{}',
      });
      const { processId, roomId, sessionId } = (await reply.json()) as Record<string, string>;
      await table.connect(
        `${home}${processId}/${roomId}?sessionId=${sessionId}`,
        (frame, socket) => {
          // A room's first patch repeats its set-up.
          if (frame[0] === COLYSEUS.patch && table.isBusy) table.delivered(frame);
          if (frame[0] === COLYSEUS.join) socket.send(Buffer.of(COLYSEUS.join));
          return frame[0] === COLYSEUS.state;
        },
      );
    }
    return table;
  }

  protected frameFor(type: string, value: number): Buffer {
    return Buffer.of(
      COLYSEUS.data,
      COLYSEUS.shortString + type.length,
      ...Buffer.from(type),
      value,
    );
  }
}
