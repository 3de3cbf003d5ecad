import { Api } from '@riposte/protocol';
import { readVectors } from '@riposte/engine/testing';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import encounter from '../../../../examples/encounter-contests.json' with { type: 'json' };
import { DROWNED_BELL } from '../testing/adventures.ts';
import { blobOf, exportOf, markdownOf, pictureFrom } from '../testing/files.ts';
import { Phone } from '../testing/notices/push-service.ts';
import { narratorAt, playerOf, serverWith } from '../testing/people.ts';
import { sidewaysPhoto } from '../testing/photo.ts';

const PASSWORD = 'a long password';
const [SHEET] = encounter.sheets;
const ajv = new Ajv2020({ strict: false, validateFormats: false });
const faultsOf = ({ schema }, value) => (ajv.validate(schema, value) ? [] : ajv.errors);

async function documented() {
  const routes = [];
  const onRoute = ({ method, url }) => routes.push(`${method} ${url}`);
  const { home } = await serverWith({ METRICS_TOKEN: 'a-token' }, { onRoute });
  const document = await (await fetch(`${home}openapi.json`)).json();
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      route: `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
      matches: new RegExp(`^${method} ${path.replace(/{\w+}/g, '[^/]+')}$`, 'i'),
    })),
  );
  return { home, routes, document, operations };
}

async function useEveryRoute(home) {
  const narrator = await narratorAt(home);
  const { api, campaign } = narrator;
  await playerOf(narrator, 'Wren');
  await narrator.does({ type: 'startSession' });
  await narrator.does({ type: 'startScene', title: 'The docks' });
  await narrator.does({ type: 'rollNotation', notation: '2d6 docks' });
  await api.dashboard();
  await api.changeCampaign(campaign, { name: 'Salt' });
  await api.replaceInvite(campaign);
  const { token } = await api.tryCode((await api.issueCode(campaign)).code.text);
  await api.invitation(token);
  const link = (await api.seatLink(campaign)).token;
  await new Api(home).seatOffer(link);
  await new Api(home).takeSeat(link);
  await api.endDevice((await api.devices())[1].id);
  await api.sharing(campaign);
  await api.share(campaign, { program: null });
  await new Api(home).useSeatKey({ key: (await api.makeSeatKey()).key });
  await api.section(campaign, 'journal');
  expect((await api.search(campaign, 'docks', 99)).passages).toHaveLength(2);
  expect((await api.history(campaign, 'c1', 99)).passages).toEqual([]);
  await api.recap(campaign, 1);
  await api.faces(campaign);
  await api.call('setPush', { body: new Phone().settings({ from: '22:00', to: '08:00' }) });
  await api.call('setWebhook', { id: campaign, body: { address: 'https://chat.test/hook' } });
  for (const route of ['testPush', 'push', 'endPush', 'testWebhook', 'webhook', 'endWebhook'])
    await api.call(route, { id: campaign });
  await api.settingLists(campaign);
  await api.rewordSetting(campaign, { name: 'Salt', words: { coins: 'crowns' } });
  await api.importSetting(campaign, await (await api.fetch(api.settingAddress(campaign))).blob());
  await api.fetch(api.pictureAddress(campaign, await pictureFrom(narrator)));
  await api.addPortrait(campaign, blobOf(await sidewaysPhoto()));
  await markdownOf(narrator);
  await api.importAdventure(campaign, blobOf(DROWNED_BELL), { name: 'bell.md' });
  await (await api.fetch(api.adventureAddress(campaign))).arrayBuffer();
  await api.importCampaign(blobOf(await exportOf(narrator)));
  await api.deleteCampaign((await api.copyCampaign(campaign)).campaign);
  await api.save('contests', 'Crew', [SHEET]);
  await api.unsave('contests', (await api.saved('contests'))[0].id);
  await api.startPractice();
  await api.odds({ system: 'contests', roll: 'check', attribute: 4 });
  await api.openAccount({ name: 'Ilse', password: PASSWORD });
  await api.changePassword(PASSWORD, PASSWORD);
  await api.signOut();
  await api.signIn({ name: 'Ilse', password: PASSWORD });
  await expect(api.invitation('nowhere')).rejects.toMatchObject({ status: 404 });
  await api.fetch(`${home}metrics`, { headers: { authorization: 'Bearer a-token' } });
  for (const page of [
    '',
    'j/a',
    't/a',
    'd/a',
    's/a',
    'odds/a',
    'help/a',
    'healthz',
    'openapi.json',
  ])
    await api.fetch(home + page);
}

it('is valid OpenAPI, and names every route but the static files', async () => {
  const { routes, document, operations } = await documented();
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  expect(operations.map(({ route }) => route).sort()).toEqual(
    routes.filter((route) => !/^HEAD|\*$/.test(route)).sort(),
  );
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

it('describes what the real client sends to every route, and what it gets back', async () => {
  const { home, operations } = await documented();
  const [succeeded, faults, realFetch] = [new Set(), [], fetch];
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('fetch', async (address, { method = 'GET', ...request } = {}) => {
    const response = await realFetch(address, { method, ...request });
    const { route, requestBody, responses } = operations.find(({ matches }) =>
      matches.test(`${method} ${new URL(address).pathname}`),
    );
    const check = (content, type, text) =>
      faults.push(
        ...(!content[type]
          ? [type]
          : /json/.test(type)
            ? faultsOf(content[type], JSON.parse(text))
            : []
        ).map((fault) => ({ route, fault })),
      );
    if (request.body) check(requestBody.content, request.headers['content-type'], request.body);
    const { content } = responses[response.ok ? response.status : 'default'];
    check(
      content,
      response.headers.get('content-type').split(';')[0],
      await response.clone().text(),
    );
    if (response.ok) succeeded.add(route);
    return response;
  });

  await useEveryRoute(home);
  expect(faults).toEqual([]);
  expect([...succeeded].sort()).toEqual(operations.map(({ route }) => route).sort());
});

it("describes each system's odds questions", async () => {
  const { document } = await documented();
  const body = document.paths['/api/odds'].post.requestBody.content['application/json'];
  for (const { question } of readVectors('odds')) expect(faultsOf(body, question)).toEqual([]);
  expect(faultsOf(body, { system: 'twin-dice', roll: 'check', attribute: 4 })).not.toEqual([]);
});
