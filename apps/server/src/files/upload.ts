import type { IncomingMessage } from 'node:http';
import { OCTETS, tooLarge, WIRE_LIMITS } from '@riposte/protocol';
import { HttpError } from '../http/errors.ts';
import type { App } from '../http/schemas.ts';
import { COPY_LIMITS } from './limits.ts';

export function checkLength(bytes: number, most: number = WIRE_LIMITS.importBytes): void {
  if (bytes > most) throw new HttpError(413, tooLarge(most));
}

/** For routes in a scope of their own, in which the body is left as a stream. */
export function withStreamedBodies(app: App, routes: (scope: App) => void): void {
  app.register(async (scope: App) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(OCTETS, (_, body, done) => done(null, body));
    scope.addContentTypeParser('*', (_, __, done) => done(null));
    routes(scope);
  });
}

/** An import as it comes in. It may be slow, but it may not stand still. */
export async function* bodyOf(request: IncomingMessage, most?: number): AsyncGenerator<Buffer> {
  const { socket } = request;
  request.setTimeout(COPY_LIMITS.copyStalledMs, () => socket.destroy());
  let bytes = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      checkLength((bytes += (chunk as Buffer).length), most);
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
