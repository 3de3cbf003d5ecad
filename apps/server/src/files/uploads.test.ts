import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { withLimit } from '../testing/limits.ts';
import { sqlite } from '../testing/databases.ts';
import { blobOf, exportOf } from '../testing/files.ts';
import { narratorAt, serverWith } from '../testing/people.ts';
import { COPY_LIMITS } from './limits.ts';
import { CopyQueue } from './copy-queue.ts';
import { verifyCampaignFile } from './verify.ts';

/** An import whose body the test writes. */
function upload(home, headers = {}) {
  const sending = request(`${home}api/imports`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream', ...headers },
  }).on('error', () => {});
  onTestFinished(() => void sending.destroy());
  sending.flushHeaders();
  const answer = new Promise((resolve) =>
    sending.on('response', async (reply) => resolve(`${reply.statusCode} ${await text(reply)}`)),
  );
  return { sending, answer };
}

it.each([
  ['nesting', '', '[', /nested more than 20/],
  ['a text', '{"about":"', 'x', /a text or a number of over 1 MB/],
  ['a number', '{"about":', '1', /a text or a number of over 1 MB/],
  ['a picture', '{"pictures":[{"webp":"', 'x', /a picture of over/],
  ['a move', '{"commits":[[', `"${'x'.repeat(1000)}",`, /a move of over/],
  ['a snapshot', '{"snapshot":[', `"${'x'.repeat(1000)}",`, /a part of over/],
  ['a list of tiny values', '{"snapshot":[', '0,', /over 1,500,000 values/],
  ['a list of tiny moves', '{"commits":[', '{},', /"commits" part is missing or wrong/],
  ['a row of tiny fields', '{', '"a":0,', /not a Riposte campaign/],
])('%s without end is refused while it is read', async (_, start, repeated, cause) => {
  const chunk = Buffer.from(repeated.repeat(2 ** 16 / repeated.length));
  async function* endless() {
    yield Buffer.from(start);
    for (let bytes = 0; bytes < 100e6; bytes += chunk.length) yield chunk;
  }
  await expect(verifyCampaignFile(endless)).rejects.toMatchObject({
    message: expect.stringMatching(cause),
  });
});

describe('an upload', () => {
  it('is refused unread without the key, over the largest size, or when storage is full', async () => {
    const keyed = await serverWith({ NARRATOR_KEY: 'sesame' });
    expect(await upload(keyed.home).answer).toMatch(/^403.*narrator key/);

    const { home, services } = await serverWith();
    const tooLong = { 'content-length': WIRE_LIMITS.importBytes + 1 };
    expect(await upload(home, tooLong).answer).toMatch(/^413.*the limit is \d+ GB/);
    const { api } = await narratorAt(home);
    await services.store.db
      .updateTable('campaigns')
      .set({ log_bytes: WIRE_LIMITS.storageBytes })
      .execute();
    expect(await upload(home, { cookie: api.cookie }).answer).toMatch(/^409.*Export and delete/);
  });

  it('is stopped when the disk runs low, and never has a name there', async () => {
    const storage = sqlite();
    const { home, services } = await serverWith(storage);
    const isLow = vi.spyOn(services.store.disk, 'isLow').mockResolvedValue(false);
    const { sending, answer } = upload(home);
    // More than the sockets hold, so the server has begun to write it down.
    await new Promise((resolve) => sending.write(Buffer.alloc(20e6), resolve));
    expect(readdirSync(storage.DATA_DIR).filter((name) => name.endsWith('.upload'))).toEqual([]);
    isLow.mockResolvedValue(true);
    sending.write(Buffer.alloc(20e6));
    expect(await answer).toMatch(/disk is nearly full/);
  });

  it('that stands still is dropped', async () => {
    withLimit('copyStalledMs', 50);
    const { sending } = upload((await serverWith()).home);
    sending.write('{');
    expect((await once(sending, 'error'))[0].code).toBe('ECONNRESET');
  });

  it('that stands still keeps none of a class of sixty from importing at once', async () => {
    const { home } = await serverWith();
    const file = blobOf(await exportOf(await narratorAt(home)));
    for (let stalled = 0; stalled < 10; stalled++)
      upload(home, { 'content-length': WIRE_LIMITS.importBytes }).sending.write('{');
    const copies = await Promise.all(
      Array.from({ length: 60 }, () => new Api(home).importCampaign(file)),
    );
    expect(new Set(copies.map(({ campaign }) => campaign)).size).toBe(60);
  }, 180_000);
});

describe('copies take turns', () => {
  const LARGE = COPY_LIMITS.smallCopyBytes + 1;
  function queue() {
    const [queue, started] = [new CopyQueue(), []];
    /** A copy that never ends. */
    const add = (user, address, bytes) =>
      queue.withTicket({ user, address }, (ticket) => {
        queue.book(ticket, bytes);
        return queue.inTurn(
          ticket,
          () => new Promise(() => started.push(`${user} ${address} ${bytes}`)),
        );
      });
    return { add, started };
  }

  it('so that one address or one person holds up no other, and large ones no small one', async () => {
    const { add, started } = queue();
    for (let guest = 0; guest < 20; guest++) void add(`guest${guest}`, 'school', LARGE);
    for (const address of ['cafe', 'train']) void add('guest0', address, LARGE);
    void add('ada', 'home', LARGE);
    void add('bo', 'work', LARGE);
    void add('guest1', 'school', 10);
    await expect.poll(() => started).toHaveLength(3);
    expect(started.sort()).toEqual([
      `ada home ${LARGE}`,
      `guest0 school ${LARGE}`,
      'guest1 school 10',
    ]);
  });

  it('and only so many wait, or take up so much of the disk', async () => {
    const { add } = queue();
    for (let at = 0; at < COPY_LIMITS.copiesPerAddress; at++) void add(`guest${at}`, 'school', 1);
    await expect(add('ada', 'school', 1)).rejects.toThrow(/Your network has too many/);
    void add('ada', 'home', WIRE_LIMITS.importBytes);
    await expect(add('bo', 'home', 1)).rejects.toThrow(/Your network has too many/);
    withLimit('copiesWaiting', COPY_LIMITS.copiesPerAddress + 1);
    await expect(add('bo', 'work', 1)).rejects.toThrow(/The server has too many/);
  });
});
