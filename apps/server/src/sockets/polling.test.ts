import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { wireTo } from '../testing/chaos/wire.ts';
import { NGINX, nginxBefore } from '../testing/nginx.ts';
import { narratorAt, playerOf, serverWith } from '../testing/people.ts';
import { freshDatabase } from '../testing/postgres.ts';
import { freePort } from '../testing/process.ts';

/** A network that meddles with every request for a WebSocket, and passes the rest on. */
async function network(port, meddle, subPath = '') {
  const wire = await wireTo(
    () => port,
    (near, far) => {
      far.pipe(near);
      near.on('data', (bytes) => {
        const text = bytes.toString('latin1');
        far.write(/^upgrade:/im.test(text) ? meddle(text) : text, 'latin1');
      });
    },
  );
  onTestFinished(wire.close);
  return `http://127.0.0.1:${wire.port}/${subPath}`;
}

const strip = (request) => request.replace(/^(upgrade|connection):.*\r\n/gim, '');
const swallow = () => '';

async function playsAt(home) {
  const narrator = await narratorAt(home);
  const wren = await playerOf(narrator, 'Wren');
  const text = 'é'.repeat(2000);
  await wren.does({ type: 'say', text });
  await expect.poll(() => JSON.stringify(narrator.heard)).toContain(text);
  expect(wren.client['socket'].io.engine.transport.name).toBe('polling');
  return { narrator, wren };
}

describe('a table plays over polling', () => {
  it('where upgrades are stripped, and someone who is removed there is out', async () => {
    const { narrator, wren } = await playsAt(await network((await serverWith()).port, strip));
    await narrator.does({ type: 'removeSeat', seat: wren.seat });
    await expect.poll(() => wren.client.status).toBe('unseated');
  });

  it('where upgrades are never answered', async () => {
    const narrator = await narratorAt(await network((await serverWith()).port, swallow));
    await narrator.does({ type: 'pause' });
  });

  it('and moves up to a WebSocket on a network that has them', async () => {
    let isSchool = true;
    const home = await network((await serverWith()).port, (text) =>
      isSchool ? strip(text) : text,
    );
    const { wren } = await playsAt(home);
    isSchool = false;
    wren.client.reconnect();
    await expect.poll(() => wren.client['socket'].io.engine.transport.name).toBe('websocket');
    await wren.does({ type: 'pause' });
  });

  it('at a sub-path', async () => {
    const { port } = await serverWith({ PUBLIC_URL: 'https://example.org/table/' });
    await playsAt(await network(port, strip, 'table/'));
  });

  it('through a restart, with the move that was made meanwhile', async () => {
    const env = { PORT: String(await freePort()) };
    const first = await serverWith(env);
    const { narrator } = await playsAt(await network(first.port, strip));
    await first.close();
    const move = narrator.does({ type: 'pause' });
    await serverWith({ ...env, DATA_DIR: first.services.settings.DATA_DIR });
    await move;
  });

  it.skipIf(!NGINX || !inject('postgresUrl'))('behind nginx and two processes', async () => {
    const database = await freshDatabase(inject('postgresUrl'));
    onTestFinished(database.drop);
    const env = { DATABASE_URL: database.url, TRUST_PROXY: 'true' };
    const [first, second] = [await serverWith(env), await serverWith(env)];
    const nginx = new URL(await nginxBefore(first.port, second.port));
    const { narrator, wren } = await playsAt(await network(Number(nginx.port), strip));
    for (let line = 0; line < 10; line++) await wren.does({ type: 'say', text: 'Hello' });
    expect(wren.heard.filter(({ campaign }) => campaign)).toHaveLength(1);

    await [first, second]
      .find(({ services }) => services.tables.peers.hold(wren.campaign) === false)
      .close();
    await narrator.does({ type: 'pause' });
    await expect.poll(() => wren.view.campaign.paused).toBe(true);
  });
});

it("polling is refused to another site's page, also as a script", async () => {
  const { home } = await serverWith();
  const handshake = `${home}socket/?EIO=4&transport=polling`;
  const statuses = await Promise.all([
    fetch(handshake),
    fetch(handshake, { headers: { origin: 'http://elsewhere.test' } }),
    fetch(`${handshake}&j=0`),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([200, 403, 403]);
});
