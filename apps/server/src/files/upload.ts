import type { IncomingMessage } from 'node:http';
import { tooLarge, WIRE_LIMITS } from '@riposte/protocol';
import { HttpError } from '../http/errors.ts';
import { COPY_LIMITS } from './limits.ts';

export function checkLength(bytes: number): void {
  if (bytes > WIRE_LIMITS.importBytes) throw new HttpError(413, tooLarge(WIRE_LIMITS.importBytes));
}

/** An import as it comes in. It may be slow, but it may not stand still. */
export async function* bodyOf(request: IncomingMessage): AsyncGenerator<Buffer> {
  const { socket } = request;
  request.setTimeout(COPY_LIMITS.copyStalledMs, () => socket.destroy());
  let bytes = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      checkLength((bytes += (chunk as Buffer).length));
      yield chunk as Buffer;
    }
  } catch (error) {
    throw error instanceof HttpError ? error : new HttpError(400, 'The upload was cut short.');
  } finally {
    socket.setTimeout(0);
    // A browser reads no answer until it has sent everything.
    request.resume();
  }
}
