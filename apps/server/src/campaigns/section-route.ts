import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sectionOf, viewFor } from '@riposte/engine';
import { hashed } from '../ids.ts';
import { declared, type App } from '../http/schemas.ts';

export function sectionRoute(app: App): void {
  app.route({
    ...declared('section'),
    config: { access: 'screen', rateLimit: 'longReadsPerMinute' },
    handler: async ({ seatContext: { state, seat }, params, query, headers }, reply) => {
      const section = JSON.stringify(sectionOf(viewFor(state, seat), seat, params.name));
      const tag = hashed(section);
      if (tag === query.have) return { seq: state.seq, tag };
      // Put together by hand, so that megabytes are not turned into JSON twice.
      let body: string | Buffer = `{"seq":${state.seq},"tag":"${tag}","section":${section}}`;
      if (headers['accept-encoding']?.includes('gzip')) {
        body = await promisify(gzip)(body, { level: 3 });
        reply.header('content-encoding', 'gzip');
      }
      return reply.type('application/json; charset=utf-8').send(body as never);
    },
  });
}
