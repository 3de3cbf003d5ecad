import { createWriteStream, existsSync, openAsBlob, readFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { LIMITS } from '@riposte/engine';
import { Api } from '@riposte/protocol';
import { expect, it, onTestFinished, vi } from 'vitest';
import { LEASE_MS } from '../storage/incoming-campaign.ts';
import { BYTES_PER_PIECE } from '../storage/pieces.ts';
import { riposte, scratchFile } from '../testing/command-line.ts';
import { onBothDatabases, sqlite } from '../testing/databases.ts';
import { blobOf, exportOf, pictureFrom, withEdits } from '../testing/files.ts';
import { narratorAt, serverWith } from '../testing/people.ts';
import { freePort, ServerProcess } from '../testing/process.ts';
import { exportCampaign } from './campaign-file.ts';

const MB = 2 ** 20;
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=128' };

async function builtServer(env) {
  const server = await new ServerProcess(await freePort(), env).start();
  onTestFinished(() => server.kill());
  return server;
}

async function fileOf(narrator, bytes) {
  const path = scratchFile();
  const edits = Math.ceil(bytes / LIMITS.note);
  await pipeline(withEdits(await exportOf(narrator), edits), createWriteStream(path));
  return path;
}

const countsIn = async (db) => {
  const counts = {};
  for (const table of ['campaigns', 'commits', 'members', 'pictures'])
    counts[table] = (
      await db
        .selectFrom(table)
        .select(table === 'campaigns' ? 'id' : 'campaign_id')
        .execute()
    ).length;
  return counts;
};
const NOTHING = { campaigns: 0, commits: 0, members: 0, pictures: 0 };

it('a server with 128 MB of heap refuses 30 MB of brackets, and takes a campaign of over 200 MB in and out', async () => {
  const { home, child } = await builtServer({ ...sqlite(), ...CAPPED });
  const brackets = blobOf('['.repeat(15e6) + ']'.repeat(15e6));
  await expect(new Api(home).importCampaign(brackets)).rejects.toThrow(/nested more than 20/);

  const narrator = await narratorAt(home);
  const { api } = narrator;
  const { campaign } = await api.importCampaign(await openAsBlob(await fileOf(narrator, 201 * MB)));
  const exported = scratchFile();
  await pipeline((await api.fetch(api.exportAddress(campaign))).body, createWriteStream(exported));
  expect((await openAsBlob(exported)).size).toBeGreaterThan(201 * MB);
  expect(await riposte(CAPPED, 'verify', exported)).toMatchObject({ code: 0 });
  await narrator.does({ type: 'pause' });

  // Buffers and the database's own memory are outside the heap. Only Linux tells a process's peak.
  const status = `/proc/${child.pid}/status`;
  if (existsSync(status))
    expect(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1] * 1024).toBeLessThan(400 * MB);
}, 240_000);

onBothDatabases('a large campaign', (fresh) => {
  it('whose import is killed leaves nothing that can be reached, and the sweep clears it', async () => {
    const path = await fileOf(await narratorAt((await serverWith()).home), 40 * MB);
    const storage = await fresh();
    const { store, tables } = (await serverWith(storage)).services;
    const server = await builtServer(storage);
    const importing = new Api(server.home).importCampaign(await openAsBlob(path)).catch(() => {});
    await expect.poll(async () => (await countsIn(store.db)).commits).toBeGreaterThan(0);
    await server.kill();
    await importing;

    await tables.sweep();
    expect(await countsIn(store.db)).toMatchObject({ campaigns: 1, members: 0 });
    expect([await store.campaigns.all(), await store.campaigns.countPractices()]).toEqual([[], 0]);
    await tables.sweep(Date.now() + LEASE_MS);
    expect(await countsIn(store.db)).toEqual(NOTHING);
  });

  it('is exported and deleted in small pieces, and a deletion that is cut short shuts every door', async () => {
    const { home, services } = await serverWith(await fresh());
    const [{ store, tables }, narrator] = [services, await narratorAt(home)];
    const { api } = narrator;
    const { campaign } = await api.importCampaign(await openAsBlob(await fileOf(narrator, 3 * MB)));
    await api.deleteCampaign(narrator.campaign);
    await pictureFrom({ api, campaign });
    const table = tables.get({ id: campaign, system: 'contests' });
    const seatContext = {
      id: campaign,
      system: table.system,
      state: await table.current(),
      seat: 's0',
    };
    for await (const piece of exportCampaign(store, seatContext))
      expect(piece.length).toBeLessThan(1.1 * BYTES_PER_PIECE);

    const [{ token }, link] = [await api.issueCode(campaign), await api.seatLink(campaign)];
    const underWay = exportCampaign(store, seatContext);
    await underWay.next();
    const transaction = store.db.transaction.bind(store.db);
    const failing = vi
      .spyOn(store.db, 'transaction')
      .mockImplementationOnce(transaction)
      .mockImplementationOnce(() => JSON.parse('killed'));
    await expect(store.campaigns.remove(campaign)).rejects.toThrow();
    failing.mockRestore();
    expect(await countsIn(store.db)).toEqual({ ...NOTHING, campaigns: 1 });

    for (const door of [
      () => api.invitation(token),
      () => api.seatOffer(link.token),
      () => api.invite(campaign),
    ])
      await expect(door()).rejects.toThrow();
    await expect(pipeline(underWay, createWriteStream(scratchFile()))).rejects.toMatchObject({
      code: 'expired',
    });
    expect((await api.dashboard()).campaigns).toEqual([]);
    await tables.sweep();
    expect(await countsIn(store.db)).toEqual(NOTHING);
  });
});
