import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Api } from '@riposte/protocol';
import { expect, inject, it, onTestFinished, vi } from 'vitest';
import { backUp } from '../backup/back-up.ts';
import { scratchFile } from '../testing/command-line.ts';
import { onBothDatabases, sqlite } from '../testing/databases.ts';
import { blobOf, exportOf, extended, markdownOf } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';
import { freshDatabase } from '../testing/postgres.ts';

async function tableOn(storage = {}) {
  const server = await serverWith({ ...storage, RATE_LIMIT_FACTOR: '100' });
  const narrator = await narratorAt(server.home);
  const [wren, bram] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
  return { ...server, narrator, wren, bram };
}

const say = async (person, text, to) => (await person.does({ type: 'say', text, to })).seq;
const edit = (message, text) => ({ type: 'editMessage', message, text });
const takeBack = (message) => ({ type: 'takeBackMessage', message });
const storyOf = async ({ client }) => (await client.storyBefore(1000)).passages;
const speechOf = async (person) =>
  (await storyOf(person)).flatMap(({ lines }) => lines).filter(({ message }) => message);
const found = async ({ api, campaign }, words) =>
  (await api.search(campaign, words)).passages.map(({ seq }) => seq);

onBothDatabases('a message', (fresh) => {
  it('that is edited or taken back leaves its old words in no story, search, export, copy or backup', async () => {
    const { narrator, wren, bram, services } = await tableOn(await fresh());
    const { db } = services.store;
    await narrator.does({ type: 'startSession' });
    const [open, whisper, spoiler] = [
      await say(wren, 'gone-1'),
      await say(wren, 'gone-2', [bram.seat]),
      await say(bram, 'gone-3'),
    ];
    await wren.does({ type: 'rollNotation', notation: 'd20 adv' });
    expect(await found(bram, 'gone')).toEqual([spoiler, whisper, open]);

    await wren.does(edit(open, 'gone-4'));
    await wren.does(edit(whisper, 'gone-5'));
    expect(await found(bram, 'gone-4')).toEqual([open]);
    await wren.does(edit(open, 'Kept.'));
    await wren.does(takeBack(whisper));
    await narrator.does(takeBack(spoiler));

    const backup = scratchFile();
    await backUp(db, backup);
    const { campaign: copy } = await narrator.api.copyCampaign(narrator.campaign);
    const everything = [
      readFileSync(backup, 'utf8'),
      await db.selectFrom('story').selectAll().execute(),
      await exportOf({ api: narrator.api, campaign: copy }),
      await bram.api.recap(bram.campaign, 1),
    ];
    for (const person of [narrator, wren, bram])
      everything.push(await storyOf(person), await exportOf(person), await markdownOf(person));
    expect(JSON.stringify(everything)).not.toMatch(/gone-/);
    expect([await found(bram, 'gone'), await found(bram, 'kept')]).toEqual([[], [open]]);
    expect(await speechOf(bram)).toEqual([
      { kind: 'speech', lead: 'Wren', text: 'Kept.', message: { seat: wren.seat, edited: true } },
    ]);
    expect(await markdownOf(wren)).toMatch(/2d20kh1.*The narrator takes back a message from Bram/s);
  });
});

it('a message is edited only by its sender, and taken back by the narrator too, if they can see it', async () => {
  const { narrator, wren, bram } = await tableOn();
  const [open, whisper] = [await say(wren, 'Hello'), await say(wren, 'Psst', [bram.seat])];
  const { seq: roll } = await wren.does({ type: 'rollNotation', notation: 'd6' });
  const refusal = async ({ client }, command) => (await client.send(command)).message;

  expect(await refusal(narrator, edit(open, 'I yield'))).toMatch(/Only its sender can edit/);
  expect(await refusal(bram, edit(whisper, 'I yield'))).toMatch(/Only its sender can edit/);
  expect(await refusal(bram, takeBack(open))).toMatch(/Only its sender or the narrator/);
  expect(await refusal(wren, edit(open, ' \u200b'))).toMatch(/cannot be blank/);
  await wren.does(takeBack(open));
  for (const [person, command] of [
    [narrator, takeBack(whisper)],
    [narrator, edit(whisper, 'Psst')],
    [narrator, takeBack(roll)],
    [wren, takeBack(roll)],
    [wren, takeBack(open)],
    [wren, edit(open, 'Back again')],
    [wren, takeBack(2 ** 40)],
  ])
    expect(await refusal(person, command)).toBe('That message is no longer there.');
});

it('a message keeps its audience and its time when it is edited, and is unmarked if nothing changed', async () => {
  const { narrator, wren, bram } = await tableOn();
  const whisper = await say(wren, 'marker', [bram.seat]);
  const sent = (await storyOf(bram)).at(-1);
  await wren.does(edit(whisper, 'marker '));
  expect((await storyOf(bram)).at(-1)).toEqual(sent);
  expect(await found(bram, 'marker')).toEqual([whisper]);

  const { seq } = await wren.does(edit(whisper, 'marker, twice'));
  for (const person of [narrator, bram]) await expect.poll(() => person.view.seq).toBe(seq);
  expect((await storyOf(bram)).slice(-2)).toMatchObject([
    { seq: whisper, at: sent.at, lines: [{ text: 'marker, twice', isPrivate: true }] },
    { seq, lines: [], changes: { message: whisper, text: 'marker, twice' } },
  ]);
  expect(sent.at).toBeGreaterThan(0);
  expect(JSON.stringify(bram.heard)).toContain('marker, twice');
  expect(JSON.stringify([narrator.heard, await exportOf(narrator)])).not.toMatch(/marker/);
});

it('a message can still be changed in an imported copy, which holds the same log', async () => {
  const { wren } = await tableOn();
  const [first, second] = [await say(wren, 'gone-1'), await say(wren, 'gone-2')];
  await wren.does(edit(first, 'gone-3'));
  await wren.does({ type: 'rollNotation', notation: '2d6r1' });
  await wren.does(takeBack(second));
  const file = await exportOf(wren);

  const { campaign } = await wren.api.importCampaign(blobOf(file));
  const owner = await new Person(wren.api, campaign).live();
  const { commits } = JSON.parse(file);
  expect(JSON.parse(await exportOf(owner)).commits.slice(0, commits.length)).toEqual(commits);
  await owner.does(takeBack(first));
  expect(await exportOf(owner)).not.toMatch(/gone-/);
  expect(await exportOf(wren)).toMatch(/gone-3/);
});

it('a message with no known sender can be taken back by the narrator, and harms no commit that it points to', async () => {
  const { narrator } = await tableOn();
  const said = { type: 'said', name: 'Wren', text: 'gone-1', edited: 1 };
  const file = extended(await exportOf(narrator), [[['everyone', said]]]);
  const { campaign } = await narrator.api.importCampaign(blobOf(file));
  const owner = await new Person(narrator.api, campaign).live();
  const { commits } = JSON.parse(file);

  expect(await owner.client.send(edit(commits.length, 'Mine'))).toMatchObject({ ok: false });
  await owner.does(takeBack(commits.length));
  expect(JSON.parse(await exportOf(owner)).commits.slice(0, commits.length)).toEqual(
    commits.with(-1, { ...commits.at(-1), events: [] }),
  );
});

it("a message leaves SQLite's files once it is taken back", async () => {
  const storage = sqlite();
  const { wren } = await tableOn(storage);
  // From another process, because closing the file in this one would drop SQLite's locks on it.
  const isOnDisk = () =>
    execFileSync('cat', ['riposte.db', 'riposte.db-wal'], {
      cwd: storage.DATA_DIR,
      maxBuffer: 2 ** 28,
    }).includes('gone-1');
  const message = await say(wren, 'gone-1');
  await found(wren, 'gone');
  expect(isOnDisk()).toBe(true);
  await wren.does(takeBack(message));
  await expect.poll(isOnDisk).toBe(false);
});

it('a message that is taken back while a search indexes it leaves the index too', async () => {
  const { wren, services } = await tableOn();
  const { storyIndex, db } = services.store;
  const message = await say(wren, 'gone-1');
  const extend = storyIndex.extend.bind(storyIndex);
  vi.spyOn(storyIndex, 'extend').mockImplementationOnce(async (...piece) => {
    await wren.does(takeBack(message));
    return extend(...piece);
  });
  expect(await found(wren, 'gone')).toEqual([]);
  expect(JSON.stringify(await db.selectFrom('story').selectAll().execute())).not.toMatch(/gone-/);
});

it.skipIf(!inject('postgresUrl'))(
  'a message that one process edits while another takes it back is gone from both',
  async () => {
    const database = await freshDatabase(inject('postgresUrl'));
    onTestFinished(database.drop);
    const settings = { DATABASE_URL: database.url };
    const { narrator, wren, services } = await tableOn(settings);
    const { home } = await serverWith({ ...settings, RATE_LIMIT_FACTOR: '100' });
    const there = await new Person(new Api(home, wren.api.cookie), wren.campaign).live();
    for (let round = 0; round < 5; round++) {
      const message = await say(wren, 'gone-1');
      await there.does(edit(message, 'gone-2'));
      await Promise.all([
        there.client.send(edit(message, 'gone-3')),
        narrator.does(takeBack(message)),
      ]);
    }
    const rows = await services.store.db.selectFrom('commits').select('body').execute();
    expect(JSON.stringify(rows)).not.toMatch(/gone-/);
    await expect.poll(() => JSON.stringify(there.heard).match(/"from":"Wren"/g)).toHaveLength(5);
  },
);
