import { documentsOf, known, refuse, settingTag } from '@riposte/engine';
import { settingAt, SHARED_WORDS } from '@riposte/engine/setting';
import { WIRE_LIMITS, type SettingLists } from '@riposte/protocol';
import type { FastifyRequest } from 'fastify';
import { checkRoom } from '../campaigns/space.ts';
import { asDownload } from '../files/routes.ts';
import { seatContextOf } from '../http/access.ts';
import { declared, type App } from '../http/schemas.ts';
import type { Services } from '../services.ts';
import type { SeatContext } from '../story/reader.ts';
import { editsInPlay, keepSetting, settingIn, sourceAt, wordEdits, yamlAt } from './keeping.ts';
import { NOT_TEXT, textOfYaml } from './reading.ts';
import type { SettingJob } from './setting-worker.ts';

function listsFor({ system, state, seat }: SeatContext): SettingLists {
  const setting = settingAt({ system, state });
  const open = Object.entries(setting.part).filter(([key]) => system.setting?.open.includes(key));
  const lists = {
    tag: settingTag(state.campaign),
    gear: setting.gear,
    part: Object.fromEntries(open),
  };
  if (seat !== state.campaign.narrator) return lists;
  const own = documentsOf(state, 'narrator').ownSetting?.setting;
  const narrating = {
    setting,
    bestiary: system.foes?.(setting).bestiary ?? [],
    words: (system.setting?.words ?? []).toSpliced(1, 0, SHARED_WORDS),
    own: own && { name: own.name, look: own.look },
  };
  return { ...lists, narrating };
}

export function settingRoutes(app: App, services: Services): void {
  const { copies, store } = services;
  const config = { access: 'narrator', rateLimit: 'copiesPerMinute' } as const;

  /** Each starts a process, so they take turns with imports and exports. */
  const inTurn = <Result>({ caller }: FastifyRequest, work: () => Promise<Result>) =>
    copies.withTicket({ user: known(caller.person), address: caller.address }, (ticket) =>
      copies.inTurn(ticket, work),
    );

  async function keep(request: FastifyRequest, job: SettingJob, seen?: string) {
    const { seatContext } = request;
    if (seatContext.state.campaign.practice) refuse('A practice table keeps its setting.');
    await checkRoom(store, seatContext.id);
    await keepSetting(services, seatContext, await inTurn(request, () => settingIn(job)), seen);
    return {};
  }

  app.route({
    ...declared('settingLists'),
    config: { access: 'seated' },
    handler: async ({ seatContext }) => listsFor(seatContext),
  });

  app.route({
    ...declared('exportSetting'),
    config,
    async handler(request, reply) {
      const { seatContext } = request;
      const yaml = await inTurn(request, () => yamlAt(seatContext));
      return asDownload(reply, '.yaml', 'application/yaml', settingAt(seatContext).name).send(yaml);
    },
  });

  app.route({
    ...declared('importSetting'),
    bodyLimit: WIRE_LIMITS.settingBytes,
    config,
    onRequest: async (request) => void (await seatContextOf(services, request, 'narrator')),
    async handler(request) {
      const yaml = textOfYaml(request.body) ?? refuse(NOT_TEXT, 'malformed');
      return keep(request, { yaml }, request.query.seen);
    },
  });

  app.route({
    ...declared('rewordSetting'),
    config,
    async handler(request) {
      const { seatContext, body } = request;
      const words = wordEdits(seatContext, body.words);
      const name = body.name === undefined ? [] : [{ path: ['name'], value: body.name }];
      const edits = [...editsInPlay(seatContext), ...words, ...name];
      const yaml = await sourceAt(seatContext);
      return keep(request, { yaml, edits }, settingTag(seatContext.state.campaign));
    },
  });
}
