import { LIMITS, Refusal } from '@riposte/engine';
import { SeededRandom } from '@riposte/engine/testing';
import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { describe, expect, it, vi } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { upToBids } from '../testing/duel.ts';
import { blobOf, exportOf, extended, forged } from '../testing/files.ts';
import { withLimit } from '../testing/copy-limits.ts';
import { loadedDice } from '../testing/loaded-dice.ts';
import { narratorAt, Person, serverWith } from '../testing/people.ts';
import { checked } from './checking.ts';
import { COPY_LIMITS } from './limits.ts';

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const open = (type, fields) => ['everyone', { type, ...fields }];
const own = (type, fields) => [['s0'], { type, ...fields }];
const writing = (at, letters = 0) => ({
  id: `j${at}`,
  title: 'A title',
  text: 'x'.repeat(letters),
});
const entry = (at, letters) => open('entryWritten', { entry: writing(at, letters) });
const note = (at, letters) => own('noteSaved', { note: writing(at, letters) });
const drawn = open('diceDrawn', { number: 99, dice: [6], faces: [1] });

/** What the check says of a file, without a worker or a database. */
async function verdictOn(file) {
  try {
    for await (const item of checked(Buffer.from(file), { campaign: 'copy' })) void item;
    return 'opens';
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.message;
    throw thrown;
  }
}

async function duel() {
  const server = await serverWith({}, loadedDice(new SeededRandom(1)));
  const { narrator } = await upToBids(server.home);
  const file = await exportOf(narrator);
  return { ...server, narrator, file, play: JSON.parse(file).snapshot.play };
}

describe('an edited export', () => {
  it('is held to the limits of play at every point of its log', async () => {
    const { file, play } = await duel();
    const [wren] = Object.values(play.characters);
    const sheet = (changes) =>
      open('sheetEdited', { character: { ...wren, ...changes }, edits: [] });
    const cast = (count) => many(count, (at) => sheet({ id: `c9${at}` }));
    const rewound = (changes) =>
      open('stepUndone', { step: 1, play: { ...play, ...changes }, rolls: [] });
    const club = { id: 'w1', name: 'Club', attributes: ['brawn'], die: 6, damage: 1000 };
    const fullJournal = many(LIMITS.journalEntries, (at) => entry(at));
    const cases = [
      [/^opens$/, fullJournal],
      [/^opens$/, fullJournal, [drawn, entry(-1)], [entry(0, 5)]],
      [/5,000 journal entries/, fullJournal, [entry(-1)], [open('entryRemoved', { entry: 'j0' })]],
      [/10,000 events/, many(50_000, (at) => entry(at))],
      [/journal entries that is not text of up to 2000/, [entry(0, LIMITS.passage + 1)]],
      [/letters in its notes/, many(67, (at) => note(at, LIMITS.note))],
      [
        /everyone's notes/,
        ...many(9, (seat) => many(66, (at) => [[`s9${seat}`], note(at, LIMITS.note)[1]])),
      ],
      [/1,000 notes/, many(LIMITS.notes + 1, (at) => note(at))],
      [/more than 30000 letters/, [note(0, LIMITS.note + 1)], [own('noteRemoved', { note: 'j0' })]],
      [/1,000 handouts/, many(1001, (at) => open('handoutGiven', { handout: writing(at) }))],
      [
        /prepared scenes/,
        many(1001, (at) => ['narrator', { type: 'scenePrepared', scene: writing(at) }]),
      ],
      [/a message/, [open('said', { name: 'Wren', text: 'x'.repeat(LIMITS.passage + 1) })]],
      [
        /a name/,
        [open('campaignRenamed', { name: 'x'.repeat(81) })],
        [open('campaignRenamed', { name: 'x' })],
      ],
      [/64 seats/, many(64, (at) => open('seatTaken', { seat: { id: `s9${at}`, name: 'Pip' } }))],
      [
        /sessions/,
        many(5001, (at) => open('sessionStarted', { number: at, session: { from: 1, at } })),
      ],
      [
        /segments/,
        [open('progressSet', { progress: { ...writing(0), segments: 1e6, filled: 0 } })],
      ],
      [/100 characters/, cast(LIMITS.characters)],
      [
        /"weapons.0.damage" is out/,
        [open('setupChanged', { changes: { weapons: [club] } }), sheet({ weapons: ['w1'] })],
      ],
      [/"baseEnergy" is out of bounds/, [sheet({ baseEnergy: 1e6 })], [sheet({})]],
      [/things waiting in play/, [rewound({ results: many(2000, () => ({})) })]],
      [/values in play/, [rewound({ totals: many(COPY_LIMITS.valuesInPlay, () => 0) })]],
      [/play cannot go on/, [rewound({ results: [{ character: 'constructor' }] })]],
      [/cannot be read/, [rewound({ totals: JSON.parse('{"__proto__":{}}') })]],
    ];
    for (const [verdict, ...commits] of cases)
      expect(await verdictOn(extended(file, commits))).toMatch(verdict);
  });

  it('with 50,000 journal entries in one move is refused, and so is a duplicate of one from before', async () => {
    const { narrator, file, services } = await duel();
    const { api, campaign } = narrator;
    const overfull = extended(file, [many(50_000, (at) => entry(at))]);
    await expect(api.importCampaign(blobOf(overfull))).rejects.toThrow(/no table allows/);

    const table = services.tables.get({ id: campaign, system: 'contests' });
    const journal = many(50_000, (at) => writing(at));
    table.state = { ...table.state, campaign: { ...table.state.campaign, journal } };
    const reading = vi.spyOn(services.store.log, 'pages');
    await expect(api.copyCampaign(campaign)).rejects.toThrow(/journal entries/);
    expect(reading.mock.calls.filter(([, after]) => after === 0)).toEqual([]);
  });

  it('cannot write to what all objects share', async () => {
    const { home } = await serverWith();
    const narrator = await narratorAt(home, 'twin-dice');
    const falls = (id) =>
      open('characterFell', { harm: 'h1', who: { id, name: 'A' }, fate: 'dead' });
    for (const id of ['__proto__', 'constructor', 'toString']) {
      const file = extended(await exportOf(narrator), [[falls(id)]]);
      await expect(narrator.api.importCampaign(blobOf(file))).rejects.toThrow(/damaged/);
    }
  });

  it('is refused in words or opens, whichever value is changed', async () => {
    const original = extended((await duel()).file, []);
    const odd = [null, true, 0, -1, 0.5, 1e6, 1e308, [], {}, [[]], '', '\0', '__proto__', 's0'];
    const chance = new SeededRandom(1);
    function spoil(value) {
      const key = chance.pick(Object.keys(value));
      const inner = value[key];
      if (typeof inner === 'object' && Object.keys(inner ?? {}).length && !chance.oneIn(8))
        spoil(inner);
      else if (!chance.oneIn(6))
        value[key] = structuredClone(odd[chance.between(0, odd.length - 1)]);
      else if (Array.isArray(value)) value.splice(Number(key), 1);
      else delete value[key];
    }
    let opened = 0;
    for (let run = 0; run < 400; run++) {
      const file = forged(original, (file) => spoil(chance.oneIn(5) ? file.about : file.commits));
      opened += Number((await verdictOn(file)) === 'opens');
    }
    expect(Math.min(opened, 400 - opened)).toBeGreaterThan(20);
  });

  it('that would fill the memory is refused, and the server goes on', async () => {
    const { narrator, file } = await duel();
    withLimit('workerHeapBytes', 48 * 2 ** 20);
    const padded = (at) => ({ ...writing(at), padding: '山'.padEnd(LIMITS.note) });
    const heavy = extended(file, [many(700, (at) => open('entryWritten', { entry: padded(at) }))]);
    await expect(narrator.api.importCampaign(blobOf(heavy))).rejects.toThrow(/more memory/);
    await narrator.api.importCampaign(blobOf(file));
  });

  it('is given up when its check gets no further', async () => {
    const { narrator, file } = await duel();
    // The first is the upload's. No worker starts in the time that the second gives.
    withLimit('copyStalledMs', 1).mockReturnValueOnce(60_000);
    await expect(narrator.api.importCampaign(blobOf(file))).rejects.toThrow(/more time/);
  });
});

it('a practice fight is imported as a campaign like any other', async () => {
  const api = new Api((await serverWith()).home);
  const file = await exportOf({ api, ...(await api.startPractice()) });
  expect(file).toContain('"practice":true');
  const copy = await new Person(api, (await api.importCampaign(blobOf(file))).campaign).live();
  expect(await exportOf(copy)).not.toContain('"practice"');
  expect((await api.dashboard()).campaigns).toMatchObject([{ id: copy.campaign, narrating: true }]);
});

onBothDatabases('an import', (fresh) => {
  it('is refused, and leaves nothing, if a move is repeated or there is no room for it', async () => {
    const { home, services } = await serverWith(await fresh());
    const [narrator, { db }] = [await narratorAt(home), services.store];
    const file = extended(
      await exportOf(narrator),
      many(1200, () => [note(0, 1000)]),
    );
    const repeated = forged(file, ({ commits }) => (commits.at(-1).id = commits[0].id));
    await expect(narrator.api.importCampaign(blobOf(repeated))).rejects.toThrow(/same id/);

    withLimit('storageOverrunBytes', 0);
    await db
      .updateTable('campaigns')
      .set({ log_bytes: WIRE_LIMITS.storageBytes - 1e6 })
      .execute();
    await expect(narrator.api.importCampaign(blobOf(file))).rejects.toThrow(/does not fit/);
    expect(await db.selectFrom('commits').select('campaign_id').distinct().execute()).toEqual([
      { campaign_id: narrator.campaign },
    ]);

    const { campaign } = await new Api(home).importCampaign(blobOf(file));
    const { log_bytes } = await db
      .selectFrom('campaigns')
      .selectAll()
      .where('id', '=', campaign)
      .executeTakeFirst();
    expect(Number(log_bytes)).toBeGreaterThan(1.2e6);
  });
});
