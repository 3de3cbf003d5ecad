import { expect, it } from 'vitest';
import { blobOf, exportOf, pictureFrom } from '../testing/files.ts';
import { Phone } from '../testing/notices/push-service.ts';
import { serverWith } from '../testing/people.ts';
import { everyRole, EVERYONE, LOOKING, PLAYING, SEATED } from '../testing/roles.ts';

const NARRATOR = ['narrator'];
const WITH_A_COOKIE = EVERYONE.filter((role) => !['stranger', 'shared screen'].includes(role));
const PASSWORD = 'a long password';
const campaign = '/api/campaigns/:id';

/** Who gets past each route's gate, and the body to try it with. Some routes are gated by a token in the address or body. */
const ENTRIES = {
  'GET /': [EVERYONE],
  'GET /*': [EVERYONE],
  'GET /t/:campaign': [EVERYONE],
  'GET /j/:invite': [EVERYONE],
  'GET /d/:link': [EVERYONE],
  'GET /s/:screen': [EVERYONE],
  'GET /odds/:system': [EVERYONE],
  'POST /api/practice': [EVERYONE],
  'GET /help/:page': [EVERYONE],
  'GET /openapi.json': [EVERYONE],
  'GET /healthz': [EVERYONE],
  'GET /metrics': [[]],
  'POST /api/odds': [
    EVERYONE,
    () => ({ system: 'contests', roll: 'check', attribute: 4, difficulty: 'normal' }),
  ],
  'POST /api/account': [EVERYONE, () => ({ name: 'Wren', password: 'short' })],
  'PUT /api/account/password': [[], () => ({ current: PASSWORD, password: PASSWORD })],
  'POST /api/session': [[], () => ({ name: 'Nobody', password: PASSWORD })],
  'DELETE /api/session': [EVERYONE],
  'POST /api/seat-key': [WITH_A_COOKIE],
  'POST /api/session/seat-key': [[], () => ({ key: 'AAAA-AAAA-AAAA' })],
  'GET /api/devices': [EVERYONE],
  'DELETE /api/devices/:id': [WITH_A_COOKIE],
  'GET /api/push': [WITH_A_COOKIE],
  'PUT /api/push': [WITH_A_COOKIE, () => new Phone().settings()],
  'DELETE /api/push': [WITH_A_COOKIE],
  'POST /api/push': [WITH_A_COOKIE],
  [`GET ${campaign}/webhook`]: [SEATED],
  [`PUT ${campaign}/webhook`]: [NARRATOR, () => ({ address: 'https://chat.test/hook' })],
  [`DELETE ${campaign}/webhook`]: [NARRATOR],
  [`POST ${campaign}/webhook`]: [NARRATOR],
  'GET /api/campaigns': [EVERYONE],
  'POST /api/campaigns': [EVERYONE, () => ({ name: 'Mine', system: 'contests' })],
  'POST /api/imports': [EVERYONE, async ({ owner }) => blobOf(await exportOf(owner))],
  [`PATCH ${campaign}`]: [NARRATOR, () => ({ name: 'Renamed' })],
  [`DELETE ${campaign}`]: [NARRATOR],
  [`POST ${campaign}/copy`]: [NARRATOR],
  [`POST ${campaign}/adventure`]: [NARRATOR, () => blobOf('> The tide is out.')],
  [`GET ${campaign}/adventure`]: [NARRATOR],
  [`GET ${campaign}/setting/lists`]: [SEATED],
  [`GET ${campaign}/setting`]: [NARRATOR],
  [`POST ${campaign}/setting`]: [NARRATOR, () => blobOf('name: Mine')],
  [`PATCH ${campaign}/setting`]: [NARRATOR, () => ({ name: 'Mine' })],
  [`GET ${campaign}/invite`]: [NARRATOR],
  [`POST ${campaign}/invite`]: [NARRATOR],
  [`POST ${campaign}/code`]: [NARRATOR],
  [`GET ${campaign}/sharing`]: [NARRATOR],
  [`PUT ${campaign}/sharing`]: [NARRATOR, () => ({ program: null })],
  [`POST ${campaign}/seat-link`]: [SEATED],
  [`GET ${campaign}/sections/:name`]: [LOOKING],
  [`GET ${campaign}/search`]: [SEATED],
  [`GET ${campaign}/history/:character`]: [SEATED],
  [`GET ${campaign}/recaps/:number`]: [LOOKING],
  [`GET ${campaign}/faces`]: [SEATED],
  [`GET ${campaign}/export`]: [SEATED],
  [`GET ${campaign}/story`]: [SEATED],
  [`POST ${campaign}/pictures`]: [NARRATOR, () => blobOf('not a picture')],
  [`POST ${campaign}/portraits`]: [PLAYING, () => blobOf('not a picture')],
  [`GET ${campaign}/pictures/:picture`]: [LOOKING],
  'POST /api/codes': [EVERYONE, () => ({ code: 'AAAAAA' })],
  'GET /api/invites/:id': [EVERYONE],
  'POST /api/invites/:id': [EVERYONE, () => ({ name: 'Newcomer' })],
  'GET /api/seat-links/:id': [EVERYONE],
  'POST /api/seat-links/:id': [EVERYONE],
  'GET /api/saved/:system': [EVERYONE],
  'POST /api/saved/:system': [WITH_A_COOKIE, () => ({ title: 'Foes', sheets: [] })],
  'DELETE /api/saved/:system/:id': [EVERYONE],
};

it('every route has an entry', async () => {
  const routes = new Set();
  const onRoute = ({ method, url }) =>
    [method].flat().forEach((verb) => verb === 'HEAD' || routes.add(`${verb} ${url}`));
  await serverWith({ METRICS_TOKEN: 'a-token' }, { onRoute });
  expect([...routes].sort()).toEqual(Object.keys(ENTRIES).sort());
});

it("every route lets in those whom its entry names, and no other site's page", async () => {
  const { home } = await serverWith({ METRICS_TOKEN: 'a-token', RATE_LIMIT_FACTOR: '100' });
  const [found, expected] = [{}, {}];
  let world;
  for (const [route, [allowed, bodyFor]] of Object.entries(ENTRIES)) {
    const [method, pattern] = route.split(' ');
    world ??= await everyRole(home, 'contests');
    const { narrator, owner, invite, callers } = world;
    const body = await bodyFor?.(world);
    const picture = pattern.includes(':picture') && (await pictureFrom(narrator));
    if (picture) await narrator.does({ type: 'giveHandout', title: 'A map', picture });

    async function statusFor(role, headers = {}) {
      const path = pattern
        .replace('invites/:id', `invites/${invite.token}`)
        .replace(
          'links/:id',
          pattern.includes('links/')
            ? `links/${(await owner.api.seatLink(owner.campaign)).token}`
            : '',
        )
        .replace(':id', narrator.campaign)
        .replace(':system', 'contests')
        .replace(':picture', picture)
        .replace(':name', 'journal')
        .replace(':number', '1');
      const screen = role === 'shared screen' ? `&screen=${invite.screen}` : '';
      const isFile = body instanceof Blob;
      const response = await fetch(new URL(`${path}?words=salt${screen}`, home), {
        method,
        body: isFile ? body : JSON.stringify(body),
        headers: {
          cookie: callers[role].cookie ?? '',
          ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
          ...headers,
        },
      });
      await response.arrayBuffer();
      expect(response.status, `${route} as ${role}`).toBeLessThan(500);
      return response.status;
    }

    if (pattern.startsWith('/api/'))
      expect(await statusFor('narrator', { origin: 'http://elsewhere.test' }), route).toBe(403);
    [found[route], expected[route]] = [[], allowed];
    for (const role of EVERYONE) if ((await statusFor(role)) !== 403) found[route].push(role);
    // It may have changed who is who.
    if (method !== 'GET') world = undefined;
  }
  expect(found).toEqual(expected);
});
