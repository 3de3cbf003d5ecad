import { LIMITS, Refusal } from '@riposte/engine';
import { SeededRandom } from '@riposte/engine/testing';
import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { describe, expect, it, vi } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { upToBids } from '../../testing/duel.ts';
import { blobOf, exportOf, extended, forged } from '../../testing/files.ts';
import { withLimit } from '../../testing/limits.ts';
import { loadedDice } from '../../testing/loaded-dice.ts';
import { narratorAt, Person, serverWith } from '../../testing/people.ts';
import { checked } from './checking.ts';
import { COPY_LIMITS } from '../limits.ts';

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const open = (type, fields) => ['everyone', { type, ...fields }];
const own = (type, fields) => [['s0'], { type, ...fields }];
const writing = (at, letters = 0) => ({
  id: `j${at}`,
  title: 'A title',
  text: 'x'.repeat(letters),
});
const entry = (at, letters) =>
  open('entryWritten', {
    entry: { ...writing(at, letters), author: 'Wren', seat: 's1', revision: 1 },
  });
const note = (at, letters) => own('noteSaved', { note: writing(at, letters) });
const drawn = open('diceDrawn', { number: 99, dice: [6], faces: [1] });

/** What the check says of a file, without a worker or a database. */
async function verdictOn(file) {
  try {
    for await (const item of checked(Buffer.from(file))) void item;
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
    const sheet = (changes) => open('sheetChanged', { character: wren.id, changes });
    const cast = (count) =>
      open('charactersMade', { characters: many(count, (at) => ({ ...wren, id: `c9${at}` })) });
    const order = (count) => many(count, () => ({ character: wren.id, face: 1, total: 1 }));
    const ids = (count) => many(count, () => wren.id);
    const link = play.fight.chain.links[0];
    const chain = (at) =>
      open('resultRecorded', {
        result: {
          id: `r9${at}`,
          kind: 'chain',
          links: [{ ...link, passed: ids(100_000) }],
          contests: [],
        },
      });
    const club = { id: 'w1', name: 'Club', attributes: ['brawn'], die: 6, damage: 50 };
    const fullJournal = many(LIMITS.journalEntries, (at) => entry(at));
    const cases = [
      [/^opens$/, fullJournal],
      [/^opens$/, fullJournal, [drawn, entry(9999)], [entry(0, 5)]],
      [
        /5,000 journal entries/,
        fullJournal,
        [entry(9999)],
        [open('entryRemoved', { entry: 'j0' })],
      ],
      [/10,000 events/, many(50_000, (at) => entry(at))],
      [/"entry.text" is not valid/, [entry(0, LIMITS.passage + 1)]],
      [/letters in its notes/, many(67, (at) => note(at, LIMITS.note))],
      [
        /everyone's notes/,
        ...many(9, (seat) => many(66, (at) => [[`s9${seat}`], note(at, LIMITS.note)[1]])),
      ],
      [/1,000 notes/, many(LIMITS.notes + 1, (at) => note(at))],
      [
        /"note.text" is not valid/,
        [note(0, LIMITS.note + 1)],
        [own('noteRemoved', { note: 'j0' })],
      ],
      [/1,000 handouts/, many(1001, (at) => open('handoutGiven', { handout: writing(at) }))],
      [
        /prepared scenes/,
        many(1001, (at) => ['narrator', { type: 'scenePrepared', scene: writing(at) }]),
      ],
      [
        /"text" is not valid/,
        [open('said', { name: 'Wren', text: 'x'.repeat(LIMITS.passage + 1) })],
      ],
      [
        /"name" is not valid/,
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
        [open('progressSet', { progress: { id: 'p1', title: 'Dawn', segments: 1e6, filled: 0 } })],
      ],
      [/100 characters/, [cast(LIMITS.characters)]],
      [
        /^opens$/,
        [open('setupChanged', { changes: { weapons: [club] } }), sheet({ weapons: ['w1'] })],
      ],
      [
        /Damage must be a whole number from 0 to 50/,
        [open('setupChanged', { changes: { weapons: [{ ...club, damage: 1000 }] } })],
      ],
      [
        /Energy must be a whole number from 1 to 40/,
        [sheet({ baseEnergy: 1e6 })],
        [sheet({ baseEnergy: 12 })],
      ],
      [/things waiting in play/, [open('initiativeRolled', { order: order(2000), names: [] })]],
      [
        /values in play/,
        [
          open('orderChanged', {
            order: [],
            ready: ids(COPY_LIMITS.valuesInPlay),
            name: 'Wren',
            rank: 1,
            hasAction: true,
          }),
        ],
      ],
      [/values in its results/, ...many(11, (at) => [chain(at)])],
      [/"character" is not valid/, [open('turnBegan', { character: 'constructor' })]],
      [/cannot be read/, [sheet(JSON.parse('{"__proto__":{}}'))]],
    ];
    for (const [verdict, ...commits] of cases)
      expect(await verdictOn(extended(file, commits))).toMatch(verdict);
  });

  it('holds only events that its game stores, each in its shape and for its audience', async () => {
    const { file, play } = await duel();
    const said = { name: 'Wren', text: 'Hello' };
    const cases = [
      [/^opens$/, open('said', said)],
      [/"said", that is malformed \("text" is missing\)\.$/, open('said', { name: 'Wren' })],
      [/"said", that is malformed \("more" does not belong/, open('said', { ...said, more: 1 })],
      [/"said", that must be for everyone/, own('said', said)],
      [/"noteSaved", that must be private/, ['everyone', note(0)[1]]],
      [/"answersShared", that must be private/, open('answersShared', { step: 1, answers: {} })],
      [/"faceScratched", that this game does not store/, open('faceScratched', {})],
      [/"constructor", that this game does not store/, open('constructor', {})],
      [/"playRestored", that this game does not/, open('playRestored', { play, rolls: [] })],
      [/"secretRestored", that this game does not/, own('secretRestored', { secret: {} })],
      [/makes no sense/, open('stepUndone', { step: 1 })],
    ];
    for (const [verdict, event] of cases)
      expect(await verdictOn(extended(file, [[event]]))).toMatch(verdict);
  });

  it('in format 1 is held to the same once it is upgraded', async () => {
    const old = (await duel()).file.replace(/"version":\d+/, '"version":1');
    const founded = forged(old, ({ commits }) => commits.splice(2));
    const verdictWith = (event) => verdictOn(extended(founded, [[event]]));
    expect(await verdictWith(open('narratorStoodIn', { who: 'Wren' }))).toBe('opens');
    expect(await verdictWith(open('narratorStoodIn', { who: 7 }))).toMatch(/"names.0" is not/);
    expect(await verdictWith(open('rollAsked', {}))).toMatch(/move 3 makes no sense/);
  });

  it('cannot break a sheet with an effect, nor with one that waits to be taken back', async () => {
    const { file, play } = await duel();
    const [character, , other] = Object.keys(play.characters);
    const applied = (effect) => [open('effectsApplied', { effects: [{ character, ...effect }] })];
    const kept = (effect) => [
      open('effectsKept', { result: play.ledger[0].id, effects: [{ character, ...effect }] }),
    ];
    const removal = [open('characterRemoved', { character: other, name: 'Smuggler 2' })];
    const cases = [
      [
        /^opens$/,
        applied({ field: 'health', by: -1 }),
        kept({ field: 'conditions', removes: 'soaked' }),
      ],
      [/"health" is out of bounds/, applied({ field: 'health', by: -1000 })],
      [/"baseEnergy" is out of bounds/, applied({ field: 'baseEnergy', by: 1e6 })],
      [/"attributes" is out of bounds/, applied({ field: 'attributes', to: null })],
      [/"role" is out of bounds/, applied({ field: 'role', to: 'constructor' })],
      [/"id" is out of bounds/, applied({ field: 'id', to: other })],
      [/"conditions.0" is out of bounds/, applied({ field: 'conditions', adds: {} })],
      [/"energy" is out of bounds/, applied({ field: 'energy', to: 'lots' })],
      [/"name" is out of bounds/, removal, applied({ character: other, field: 'name', to: 7 })],
      [/"name" cannot be taken back/, kept({ field: 'name', by: 1 })],
      [/"name" cannot be taken back/, kept({ field: 'name', to: 'Wren' })],
      [/"name" cannot be taken back/, kept({ field: 'name', to: 'Wren', from: [] })],
      [/"conditions" cannot be taken back/, kept({ field: 'conditions', removes: 7 })],
      [/"baseEnergy" cannot be taken back/, kept({ field: 'baseEnergy', by: -1e6 })],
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
    const long = (at) => ({ ...writing(at), text: '山'.padEnd(LIMITS.note) });
    const heavy = extended(file, [many(700, (at) => own('noteSaved', { note: long(at) }))]);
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
