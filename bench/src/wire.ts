import { SOCKET_PATH, type Api, type Snapshot } from '@riposte/protocol';
import WebSocket from 'ws';

export interface Listener {
  onCommit(frame: Buffer): void;
  onRefusal(frame: string): void;
}

const PING = '2';
export const COMMIT = Buffer.from('42["commit"');

export const startsWith = (frame: Buffer, start: Buffer) =>
  start.compare(frame, 0, Math.min(frame.length, start.length)) === 0;

export const commandFrame = (id: string, command: object) =>
  `42${JSON.stringify(['command', id, command])}`;

/** A socket.io connection reduced to its frames, so that the load generator is not what gets measured. */
export class Wire {
  private constructor(
    private readonly socket: WebSocket,
    readonly snapshot: Snapshot,
  ) {}

  static open({ home, cookie }: Api, campaign: string, listener: Listener): Promise<Wire> {
    const socket = new WebSocket(
      `${home}${SOCKET_PATH}/?EIO=4&transport=websocket&campaign=${campaign}`,
      { headers: { cookie }, skipUTF8Validation: true },
    );
    return new Promise((resolve, reject) => {
      socket.on('error', reject).on('message', (frame: Buffer) => {
        if (startsWith(frame, COMMIT)) return listener.onCommit(frame);
        const text = frame.toString();
        if (text === PING) socket.send('3');
        else if (text.startsWith('0')) socket.send('40');
        else if (text.startsWith('42["snapshot"'))
          resolve(new Wire(socket, argumentsOf<[Snapshot]>(frame)[0]));
        else if (text.startsWith('42["refused"')) listener.onRefusal(text);
      });
    });
  }

  send(frame: string): void {
    this.socket.send(frame);
  }

  close(): void {
    this.socket.terminate();
  }
}

export function argumentsOf<Arguments extends unknown[]>(frame: Buffer): Arguments {
  return (JSON.parse(frame.toString('utf8', 2)) as unknown[]).slice(1) as Arguments;
}
