import { text } from 'node:stream/consumers';
import { AUTOPILOT, idsOf, LIMITS, picturesIn, viewFor } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { Game, SeededRandom, sharedCommands } from '@riposte/engine/testing';
import { Api } from '@riposte/protocol';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { systemNamed } from '../tables/systems.ts';
import { blobOf, exportOf } from '../testing/files.ts';
import { narratorAt, Person, serverWith } from '../testing/people.ts';
import { randomMove, randomPlayerOf, seatedAt } from '../testing/random-table.ts';
import { commitsSeenBy, exportCampaign } from './campaign-file.ts';
import { Importer } from './import.ts';

const FOUNDER = { user: 'founder', address: '' };
const PICTURES = ['picture1', 'picture2'];
const plain = (value) => JSON.parse(JSON.stringify(value));

const awkward = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom('__proto__', 'constructor', 'toString', 'valueOf') },
  fc.constantFrom('"}],\n"sha256":"', '\\u0000\\', 'a\0\ud800\ufeff\u2028b', 's0', 'null', '1e999'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 12 }),
  // A letter outside the basic plane counts as one, and takes two places in a string.
  fc.constantFrom(LIMITS.name, LIMITS.title, LIMITS.phrase).map((most) => '🎲'.repeat(most)),
);

/** A command's fields, with `typed()` wherever its schema takes free text, also where it was left out. */
function retyped(schema, value, typed) {
  const { type, shape, element, innerType, options, in: piped } = schema.def;
  const takes = (one, given) => one.safeParse(given).success;
  const inner = innerType ?? piped ?? options?.find((one) => takes(one, value));
  if (inner) return retyped(inner, value, typed);
  if (type === 'string' && takes(schema, 'Any words')) {
    const words = typed();
    return takes(schema, words) ? words : value;
  }
  if (type === 'array' && value) return value.map((item) => retyped(element, item, typed));
  if (type !== 'object' || !value) return value;
  const fields = Object.keys(shape).map((key) => [key, retyped(shape[key], value[key], typed)]);
  return { ...value, ...Object.fromEntries(fields.filter(([, field]) => field !== undefined)) };
}

function aside(game, chance, words) {
  const seat = chance.pick(Object.keys(game.state.campaign.seats));
  const { narrator } = game.state.campaign;
  const shown = { title: 'A map', picture: chance.pick(PICTURES) };
  return chance.pick([
    [narrator, { type: 'giveHandout', ...shown, to: [seat] }],
    [narrator, { type: chance.pick(['giveHandout', 'prepareScene', 'startScene']), ...shown }],
    [seat, { type: 'say', text: 'Psst', to: [narrator] }],
    [seat, { type: 'addNote', title: 'Mine', text: '' }],
    [seat, { type: 'rollNotation', notation: `d1*1000000*1000000 # ${words}` }],
  ]);
}

async function playedAtRandom(system, seed, texts) {
  const [game, chance] = [new Game(system, ['Wren', 'Bram', 'Ilse'], seed), new SeededRandom(seed)];
  const [player, rules] = [
    await randomPlayerOf(system.id),
    { ...sharedCommands, ...system.commands },
  ];
  for (let step = 0; step < 400; step++) {
    const [seat, command] = chance.oneIn(12)
      ? aside(game, chance, chance.pick(texts))
      : randomMove(seatedAt(system, game.state), player, chance);
    const hostile = retyped(rules[command.type].fields, command, () => chance.pick(texts));
    if (!game.attempt(seat, hostile).ok) game.attempt(seat, command);
  }
  return game;
}

/** Stores a game, and takes it through a file, and then its copy. */
async function expectRoundTrips({ home, services }, { system, state, log }, seat, times = 2) {
  const { store, tables } = services;
  const webp = await sharp({ create: { width: 4, height: 4, channels: 3, background: 'teal' } })
    .webp()
    .toBuffer();
  await store.db
    .insertInto('users')
    .values({ id: 'founder', created_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const commits = log.map((commit) => ({ id: `random-command-${commit.seq}`, at: 1, ...commit }));
  const pictures = PICTURES.map((id) => ({ id, webp }));
  const seatContextAt = async (id) => {
    const state = await tables.get({ id, system: system.id }).current();
    return { id, system, state, seat };
  };
  const logOf = async (seatContext) => {
    const seen = [];
    for await (const page of commitsSeenBy(store, seatContext)) seen.push(...page);
    return seen;
  };

  let original = await seatContextAt(
    await store.campaigns.create('founder', system, state, commits, pictures),
  );
  for (let copies = 0; copies < times; copies++) {
    const file = await text(exportCampaign(store, original));
    const copy = await seatContextAt((await new Api(home).importCampaign(blobOf(file))).campaign);
    const [view, story, copied] = [
      viewFor(original.state, seat),
      await logOf(original),
      await logOf(copy),
    ];
    // A player who takes the chair sees no more of the past than they did.
    expect(JSON.stringify(copied.slice(0, story.length))).toBe(JSON.stringify(story));
    expect(copy.state.campaign).toMatchObject({
      ...plain(pick(view.campaign, 'name', 'journal', 'handouts', 'scene', 'topics', 'sessions')),
      narrator: seat,
    });
    expect(plain(viewFor(copy.state, seat).documents)).toMatchObject(plain(view.documents));
    for (const part of ['characters', 'removed'])
      expect(copy.state.play[part]).toEqual(view.play[part]);
    expect(idsOf(copy.state.play.ledger)).toEqual(expect.arrayContaining(idsOf(view.play.ledger)));
    for (const id of picturesIn(view)) expect(await store.pictures.get(copy.id, id)).toEqual(webp);
    if (!copies && seat === view.campaign.narrator) {
      const id = await new Importer(services).duplicate(FOUNDER, original, view.campaign.name);
      // Each copy has dice and a clock of its own.
      const kept = ({ state }) => plain({ ...state, seal: null, clock: null });
      expect(kept(await seatContextAt(id))).toEqual(kept(copy));
      for (const picture of picturesIn(view))
        expect(await store.pictures.get(id, picture)).toEqual(webp);
    }
    original = copy;
  }
}

const pick = (from, ...keys) => Object.fromEntries(keys.map((key) => [key, from[key]]));

describe.each(systems)('a random campaign of $id', (system) => {
  it('comes back whole from a file or a duplicate, whoever exports it and whatever was typed', async () => {
    const server = await serverWith({ RATE_LIMIT_FACTOR: '100' });
    const reached = new Set();
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(awkward, { minLength: 12, maxLength: 12 }),
      async (seed, texts) => {
        const game = await playedAtRandom(system, seed, texts);
        for (const { events } of game.log) for (const [, { type }] of events) reached.add(type);
        const seats = Object.keys(game.state.campaign.seats);
        if (seed % 2) game.attempt(seats[0], { type: 'handChair', seat: seats.at(-1) });
        for (const seat of [seats[0], seats.at(-1)]) await expectRoundTrips(server, game, seat);
      },
    );
    await fc.assert(property, {
      seed: 13,
      numRuns: Number(process.env.ROUND_TRIPS ?? 2),
      endOnFailure: true,
    });
    expect([...reached]).toEqual(
      expect.arrayContaining(['stepUndone', 'handoutSlipped', 'whispered', 'rolledOpenly']),
    );
  });
});

it('a campaign in which someone said __proto__ imports, and so does its copy', async () => {
  const { home } = await serverWith();
  let narrator = await narratorAt(home);
  await narrator.does({ type: 'say', text: '__proto__' });
  for (let copies = 0; copies < 2; copies++) {
    const { campaign } = await narrator.api.importCampaign(blobOf(await exportOf(narrator)));
    narrator = await new Person(narrator.api, campaign).live();
  }
  expect(await exportOf(narrator)).toContain('"text":"__proto__"');
});

it('the export of a player whose ally is on autopilot imports', async () => {
  const game = new Game(systemNamed('contests'), ['Wren']);
  const attributes = { brawn: 3, agility: 3, wisdom: 3, charm: 3 };
  game.send('s1', { type: 'takeReadyMade', name: 'Wren', readyMade: 'duellist' });
  const ally = { name: 'Bram', kind: 'ally', attributes, pilot: { temperament: 'cunning' } };
  game.send('s0', { type: 'bringInSheets', sheets: [ally, { name: 'Orla', attributes }] });
  game
    .load(6, 6, 1)
    .send('s0', game.system.fights.opening(Object.values(game.play.characters), game.play));
  game.answer('s0', { type: 'act', move: { kind: 'preset', preset: 'propose' } });
  const bram = Object.values(game.play.characters).find(({ name }) => name === 'Bram');
  const { events } = game.answer(AUTOPILOT, { type: 'answerWindow', claim: bram.id });
  expect(events.map(([to]) => to)).toContainEqual([AUTOPILOT, 's1']);
  await expectRoundTrips(await serverWith(), game, 's1');
});

it('a campaign that is filled to every limit comes back whole', async () => {
  const system = systemNamed('contests');
  const names = Array.from({ length: LIMITS.seats - 1 }, (_, at) =>
    `${at}`.padEnd(LIMITS.name, '山'),
  );
  const game = new Game(system, names);
  const title = '🎲'.repeat(LIMITS.title);
  const times = (count, command) => {
    for (let at = 0; at < count; at++) game.send('s0', command(at));
    expect(game.refusal('s0', command(count)).code).toBe('limit');
  };
  /** The longest texts first, until the list holds all the letters that it may. */
  const fill = (type, count, letters, fields = () => ({})) =>
    times(count, (at) => {
      const left = Math.max(0, Math.min(letters, LIMITS.lettersPerList - at * letters));
      return { type, title, text: '山'.repeat(left), ...fields(at) };
    });
  fill('addEntry', LIMITS.journalEntries, LIMITS.passage);
  fill('addNote', LIMITS.notes, LIMITS.note);
  fill('prepareScene', LIMITS.preparedScenes, LIMITS.passage);
  fill('giveHandout', LIMITS.handouts, LIMITS.note, (at) => at % 2 && { to: ['s1'] });
  times(LIMITS.progressClocks, () => ({ type: 'startProgress', title, segments: LIMITS.segments }));
  times(LIMITS.topics, () => ({ type: 'addTopic', text: title, treatment: 'leaveOut' }));
  const sheet = { name: names[0], attributes: { brawn: 6, agility: 6, wisdom: 6, charm: 6 } };
  const adding = { type: 'bringInSheets', sheets: Array(LIMITS.sheetsAtOnce).fill(sheet) };
  times(LIMITS.reserves, () => ({ type: 'holdInReserve', title, adding }));
  times(LIMITS.characters, () => ({ type: 'bringInSheets', sheets: [sheet] }));
  const everyone = () => Object.keys(game.play.characters);
  while (game.play.removed.length < LIMITS.removedCharacters) {
    game.send('s0', { type: 'removeCharacters', characters: everyone() });
    times(LIMITS.characters, () => ({ type: 'bringInSheets', sheets: [sheet] }));
  }
  const gate = {
    attribute: 'brawn',
    bound: 'atLeast',
    limit: 3,
    about: '🎲'.repeat(LIMITS.phrase),
  };
  while (game.play.ledger.length < LIMITS.results)
    game.send('s0', { type: 'setGate', characters: everyone().slice(0, 1), ...gate });
  for (let session = 0; session < LIMITS.sessions; session++)
    for (const type of ['startSession', 'endSession']) game.send('s0', { type });
  game.send('s0', { type: 'say', text: '🎲'.repeat(LIMITS.passage) });
  game.undo();
  await expectRoundTrips(await serverWith(), game, 's0', 1);
}, 240_000);
