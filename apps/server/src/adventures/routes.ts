import { Readable } from 'node:stream';
import { documentsOf, known, refuse } from '@riposte/engine';
import { WIRE_LIMITS } from '@riposte/protocol';
import { asDownload } from '../files/routes.ts';
import { withUpload } from '../files/spool.ts';
import { bodyOf, checkLength, withStreamedBodies } from '../files/upload.ts';
import { answerWithProgress } from '../http/progress.ts';
import { declared, type App } from '../http/schemas.ts';
import { Queues } from '../limits/queues.ts';
import type { Services } from '../services.ts';
import { settingToCarry } from '../setting/keeping.ts';
import { markdownOfPrep, zipOf } from './exporting.ts';
import { withFactions } from './factions.ts';
import { importAdventure, previewAdventure } from './importing.ts';
import { titleOfPrep, withReserves } from './writing.ts';

export function adventureRoutes(app: App, services: Services): void {
  const config = { access: 'narrator', rateLimit: 'copiesPerMinute' } as const;
  const { copies, store } = services;
  const campaigns = new Queues();

  withStreamedBodies(app, (scope) => {
    scope.route({
      ...declared('importAdventure'),
      config,
      handler: async ({ raw, headers, query, caller, seatContext }, reply) => {
        const { adventureBytes } = WIRE_LIMITS;
        checkLength(Number(headers['content-length']), adventureBytes);
        if (seatContext.state.campaign.practice) refuse('A practice table takes no adventure.');
        const [user, name] = [known(caller.person), query.name || 'An adventure.md'];
        const takesSetting = query.setting === 'true';
        const take = query.preview === 'true' ? previewAdventure : importAdventure;

        const who = { user, address: caller.address };
        return answerWithProgress(reply, (onProgress) =>
          withUpload(services, who, bodyOf(raw, adventureBytes), (fd, ticket) =>
            // One at a time, since an import that fails takes its pictures away again.
            campaigns.run(seatContext.id, 1, () =>
              copies.inTurn(ticket, () =>
                take(services, seatContext, { fd, name, user, takesSetting, onProgress }),
              ),
            ),
          ),
        );
      },
    });
  });

  app.route({
    ...declared('exportAdventure'),
    config,
    handler: async ({ caller, seatContext: { id, state, system } }, reply) => {
      const scenes = withFactions(state, withReserves(system, documentsOf(state, 'narrator')));
      const prep = { name: state.campaign.name, scenes };
      const who = { user: known(caller.person), address: caller.address };
      const [setting, files] = await copies.withTicket(who, (ticket) =>
        copies.inTurn(ticket, async () => {
          const carried = await settingToCarry({ system, state });
          return [carried, await markdownOfPrep({ ...prep, setting: carried.stated })] as const;
        }),
      );
      return asDownload(reply, '.zip', 'application/zip', titleOfPrep(prep)).send(
        Readable.from(zipOf(store, id, prep, files, setting), { objectMode: false }),
      );
    },
  });
}
