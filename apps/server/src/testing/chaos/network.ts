import type { Socket } from 'node:net';
import type { SeededRandom } from '@riposte/engine/testing';
import { wireTo } from './wire.ts';

/** The first whole WebSocket frame in some bytes, and how its text starts. */
function frameIn(bytes: Buffer): { frame: Buffer; start: string } | undefined {
  const [, second = 0] = bytes;
  const [short, maskLength] = [second & 127, second & 128 ? 4 : 0];
  const head = 2 + (short === 126 ? 2 : short === 127 ? 8 : 0) + maskLength;
  if (bytes.length < head) return;
  const length =
    short === 126 ? bytes.readUInt16BE(2) : short === 127 ? bytes.readUInt32BE(6) : short;
  if (bytes.length < head + length) return;
  const start = Buffer.from(bytes.subarray(head, head + Math.min(length, 12))).map((byte, at) =>
    maskLength ? byte ^ (bytes[head - 4 + (at % 4)] ?? 0) : byte,
  );
  return { frame: bytes.subarray(0, head + length), start: start.toString() };
}

/** A bad network in front of several servers. Each connection goes to any of them. Only WebSockets are harmed. */
export async function badNetwork(ports: number[], chance: SeededRandom, oneFaultIn: number) {
  const network = { isCalm: true, faults: { dropped: 0, delayed: 0, repeated: 0, cut: 0 } };

  function carry(from: Socket, to: Socket): void {
    let [bytes, isUpgraded, isPlainHttp] = [Buffer.alloc(0), false, false];
    from.on('data', (more) => {
      if (isPlainHttp) return void to.write(more);
      bytes = Buffer.concat([bytes, more]);
      if (!isUpgraded) {
        const end = bytes.indexOf('\r\n\r\n');
        if (end < 0) return;
        isPlainHttp = !/^upgrade: websocket/im.test(bytes.toString('latin1', 0, end));
        if (isPlainHttp) return void to.write(bytes);
        to.write(bytes.subarray(0, end + 4));
        [bytes, isUpgraded] = [bytes.subarray(end + 4), true];
      }
      for (let next; (next = frameIn(bytes));) {
        const { frame, start } = next;
        bytes = bytes.subarray(frame.length);
        const isTouched =
          !network.isCalm && /^42\["(comm|re)/.test(start) && chance.oneIn(oneFaultIn);
        const fault =
          isTouched &&
          chance.pick(['dropped', 'cut', 'delayed', 'delayed', 'repeated', 'repeated'] as const);
        if (fault) network.faults[fault]++;
        if (fault === 'cut') return from.destroy();
        if (!fault || fault === 'repeated') to.write(frame);
        if (fault === 'delayed' || fault === 'repeated')
          setTimeout(() => to.write(frame), chance.between(0, 300));
      }
    });
  }

  const { port, close } = await wireTo(
    () => chance.pick(ports),
    (near, far) => (carry(near, far), carry(far, near)),
  );
  return Object.assign(network, { home: `http://127.0.0.1:${port}/`, close });
}
