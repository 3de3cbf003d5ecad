import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SECTION_NAMES } from '@riposte/engine';
import { SHIPPED } from '@riposte/engine/setting';
import { JSON_LINES, OCTETS } from '@riposte/protocol';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { DROWNED_BELL, playsAll, prepOf, zipOf } from '../testing/adventures.ts';
import { riposte, scratchFile } from '../testing/command-line.ts';
import { withLimit } from '../testing/limits.ts';
import { blobOf, exportOf, markdownOf, pictureFrom } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';
import { pngOf } from '../testing/photo.ts';
import { ADVENTURE_LIMITS } from './limits.ts';

const RATES = { RATE_LIMIT_FACTOR: '100' };

async function imports(narrator: Person, content: string | Uint8Array, options = {}) {
  const report = await narrator.api.importAdventure(narrator.campaign, blobOf(content), options);
  // Once this is answered, the socket has delivered all that came before.
  await narrator.does({ type: 'setDoor', spectators: true });
  return report;
}

async function adventureOf({ api, campaign }: Person) {
  return new Uint8Array(await (await api.fetch(api.adventureAddress(campaign))).arrayBuffer());
}

it.each(['contests', 'twin-dice', 'action-matrix'])(
  'the example plays in %s, and no private part of it reaches a player',
  async (system) => {
    const narrator = await narratorAt((await serverWith(RATES)).home, system);
    const wren = await playerOf(narrator, 'Wren');
    const [readyMade] = Object.keys(SHIPPED.fantasy[system].readyMade);
    await wren.does({ type: 'takeReadyMade', readyMade, name: 'Wren' });
    const marked = DROWNED_BELL.replace('Someone has', 'MARK')
      .replace('will bargain', 'MARK')
      .replace('lamps are lit.', 'lamps are lit. %%MARK%% [[MARK|Gulls]] cry.')
      .replace('on delivery.', 'on delivery. <!-- MARK -->')
      .replace('already here', 'MARK\n\n![[MARK.png]]')
      .replace(/secret: |Salt fish|Candlesticks|The clapper/g, '$& MARK ')
      .replace('about: Cold', 'secret: MARK\nabout: Cold');
    const zip = zipOf({ 'MARK.md': marked, 'MARK.png': await pngOf('navy') });
    await narrator.opens('prep');
    expect((await imports(narrator, zip, { name: 'MARK.zip' })).problems).toEqual([]);
    const backdrop = () =>
      wren.api.fetch(wren.api.pictureAddress(wren.campaign, prepOf(narrator)[2].picture));
    await expect(backdrop()).rejects.toMatchObject({ status: 404 });

    await playsAll(narrator);
    await expect.poll(() => wren.view.seq).toBe(narrator.view.seq);
    await wren.opens(...SECTION_NAMES);
    const { campaign, play } = wren.view;
    expect(Object.values(play.characters).map(({ name, role }) => `${name}, ${role}`)).toEqual([
      'Wren, player',
      ...['Orla', 'Krell', 'Thug 1', 'Thug 2', 'Thug 3'].map((name) => `${name}, foe`),
    ]);
    expect(campaign.handouts.map(({ title }) => title)).toEqual(['The bill of lading']);
    expect(JSON.stringify(play.characters)).toContain('A silver key');
    expect(campaign.progress).toMatchObject([{ title: 'The watch arrives', segments: 4 }]);
    expect((await backdrop()).ok).toBe(true);

    const received = JSON.stringify([
      wren.heard,
      wren.view,
      (await new Person(wren.api, wren.campaign).live()).heard,
      await wren.api.search(wren.campaign, 'a'),
      await markdownOf(wren),
      await exportOf(wren),
    ]);
    expect(received).toContain('Gulls cry');
    expect(received).toContain('She does not blink');
    expect(received).not.toContain('MARK');
    expect(JSON.stringify(narrator.heard)).toContain('MARK if Krell');
    // Prep is left out of the narrator's own snapshot too, though a given item's secret is not.
    expect(
      JSON.stringify((await new Person(narrator.api, narrator.campaign).live()).heard),
    ).not.toContain('MARK if Krell');
    await narrator.api.importCampaign(blobOf(await exportOf(narrator)));
  },
);

it('a preview stores nothing, and a changed file updates the prep and leaves what was played', async () => {
  const server = await serverWith(RATES);
  const narrator = await (await narratorAt(server.home)).opens('prep');
  const pictured = (text: string) =>
    pngOf('navy').then((png) => zipOf({ 'bell.md': `${text}\n![](a.png)`, 'a.png': png }));
  const stored = () => server.services.store.pictures.count(narrator.campaign);
  const preview = await imports(narrator, await pictured(DROWNED_BELL), { preview: 'true' });
  expect(preview.scenes).toMatchObject([{ change: 'new' }, { change: 'new', backdrop: 'a.png' }]);
  expect([prepOf(narrator), await stored()]).toEqual([[], 0]);

  await imports(narrator, await pictured(`${DROWNED_BELL}\n## A false start\n\nNo.\n\n## The end`));
  const [, docks, crypt] = prepOf(narrator);
  const clock = { kind: 'clock', title: 'My own', segments: 6 };
  await narrator.does({ type: 'addPiece', scene: docks.id, piece: clock });
  await narrator.does({ type: 'editScene', scene: crypt.id, notes: 'Mine.' });
  await narrator.does({ type: 'showScene', scene: docks.id });
  const { scene } = narrator.view.campaign;

  const changed = DROWNED_BELL.replace('tide is out', 'tide is in').replace('count: 3', 'count: 5');
  const report = await imports(narrator, await pictured(`${changed}\n## The end`));
  expect(report.removed).toEqual(['A false start']);
  expect(report.scenes.map(({ change }) => change)).toEqual(['changed', 'same', 'same']);
  expect(prepOf(narrator)).toMatchObject([
    { title: 'The Drowned Bell' },
    { id: docks.id, shown: true, text: expect.stringContaining('tide is in') },
    { id: crypt.id, notes: 'Mine.' },
    { title: 'The end' },
  ]);
  expect(prepOf(narrator)[1].pieces.slice(-3)).toMatchObject([
    { count: 5 },
    { kind: 'table' },
    clock,
  ]);
  expect([narrator.view.campaign.scene, await stored()]).toEqual([scene, 1]);
});

it('an export holds no play, keeps text as text, and reads back to the same prep', async () => {
  const { home } = await serverWith(RATES);
  const narrator = await (await narratorAt(home)).opens('prep');
  const wren = await playerOf(narrator, 'MARK');
  const portrait = DROWNED_BELL.replace('side: neutral', 'side: neutral\nface: her.png');
  await imports(narrator, zipOf({ 'bell.md': portrait, 'her.png': await pngOf('red') }));
  const markup = [
    '> Not for players\n\n## Not a scene\n\n```character\nname: Nobody\n```',
    '%% never closed',
    '<details>',
    '```\nnever closed',
    '![](pictures/a.png)\n\n| d2 | a |\n|-|-|\n| 1-2 | b |',
    'Title\n===',
    'long '.repeat(19_000).trim(),
    'longer '.repeat(14_000).trim(),
  ];
  const odd = '1. [!x] *a* <!-- | %% b: c #';
  const picture = await pictureFrom(narrator);
  for (const notes of markup)
    await narrator.does({
      type: 'prepareScene',
      title: odd,
      notes,
      picture,
      place: 'harbour-night',
      zones: [odd, 'a - b'],
    });
  const scene = prepOf(narrator).at(-1).id;
  for (const piece of [
    {
      kind: 'handout',
      title: odd,
      text: 'A \\[!gm] 50\\%\\% \\<!-- a -->\n\n# A heading\n\n> An echo',
      picture,
    },
    { kind: 'picture', title: odd, picture },
    { kind: 'clock', title: odd, segments: 3 },
    { kind: 'item', name: odd, about: '**Cold**', secret: markup[0] },
    { kind: 'item', name: 'Darts', count: 3, die: 8, damage: 0, attributes: ['agility', 'wisdom'] },
    { kind: 'item', name: 'Takings', money: 40, uses: 2 },
    { kind: 'character', name: '47', side: 'ally', count: 2, about: odd, secret: odd },
    { kind: 'table', title: odd, die: '2d4', rows: [{ from: 2, to: 8, text: odd }] },
  ])
    await narrator.does({ type: 'addPiece', scene, piece });
  await narrator.does({ type: 'showScene', scene });
  await narrator.does({ type: 'addNote', title: 'MARK', text: 'MARK' });
  await narrator.does({ type: 'giveHandout', title: 'MARK' });
  await wren.does({ type: 'say', text: 'MARK', to: [narrator.seat] });

  const zip = await adventureOf(narrator);
  const files = Object.entries(unzipSync(zip));
  expect(files.filter(([path]) => path.endsWith('.webp'))).toHaveLength(2);
  expect(files.map(([, bytes]) => strFromU8(bytes)).join()).not.toContain('MARK');

  const other = await (await narratorAt(home, 'twin-dice')).opens('prep');
  expect((await imports(other, zip)).problems).toEqual([]);
  const written = (person: Person) =>
    JSON.parse(JSON.stringify(prepOf(person)), (key, value) => {
      if (['id', 'origin', 'digest', 'shown'].includes(key) || value?.length === 0)
        return undefined;
      return ['picture', 'portrait'].includes(key) || (key === 'from' && value.length)
        ? true
        : value;
    });
  expect(written(other)).toEqual(written(narrator));

  await imports(narrator, zip);
  expect(written(narrator)).toEqual(written(other));
});

it('a zip from Windows or macOS reads as a clean one, and tells of its progress', async () => {
  const narrator = await narratorAt((await serverWith(RATES)).home);
  const [text, png] = ['> Été.\n\n![[été.png]]\n\n![](cut.png)', await pngOf('navy')];
  const files = {
    'Salt/Été.md': text,
    'Salt/art/été.png': png,
    'Salt/cut.png': png.subarray(0, 40),
  };
  const saved = Buffer.from(
    zipOf({
      ...Object.fromEntries(
        Object.entries(files).map(([path, file]) => [
          path.normalize('NFD').replaceAll('/', '\\'),
          file,
        ]),
      ),
      '__MACOSX/Salt/._Été.md': '\0',
      'Salt/.obsidian/plugins/README.md': '> No.',
    }),
  );
  // macOS does not flag its names as UTF-8.
  for (let at = 0; (at = saved.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;) saved[at + 9] = 0;
  const { api, campaign } = narrator;
  const headers = { accept: JSON_LINES, 'content-type': OCTETS };
  const reply = await api.fetch(api.adventureAddress(campaign), {
    method: 'POST',
    body: saved,
    headers,
  });
  const lines = (await reply.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines[0]).toEqual({ progress: { step: 'notes', done: 0, total: 1 } });
  const { report } = lines.at(-1);
  expect(report).toMatchObject({
    problems: [{ file: 'Salt/Été.md', line: 5, message: expect.stringContaining('not a whole') }],
    scenes: [{ title: 'Été', read: 'Été.', backdrop: 'Salt/art/été.png', pictures: [] }],
  });
  expect((await imports(narrator, zipOf(files), { preview: 'true' })).problems).toEqual(
    report.problems,
  );
  expect((await imports(narrator, zipOf(files))).scenes).toEqual([
    { ...report.scenes[0], change: 'same' },
  ]);
});

it('a refusal names its cause and changes nothing', async () => {
  const server = await serverWith(RATES);
  const narrator = await narratorAt(server.home);
  const { seq } = narrator.view;
  const whole = Buffer.from(zipOf({ 'a.md': DROWNED_BELL }));
  const edited = (edit: (zip: Buffer, directory: number) => unknown, zip = Buffer.from(whole)) => {
    edit(zip, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1'));
    return zip;
  };
  const swelling = Buffer.from(zipOf({ 'a.md': Buffer.alloc(20 * 2 ** 20, 'a') }));

  for (const [content, cause] of [
    [whole.subarray(0, -30), /damaged or cut short/],
    [edited((zip, at) => zip[at + 16]++), /fails its checksum/],
    [edited((zip, at) => (zip[at + 8] |= 1)), /password/],
    [swelling, /swells/],
    [edited((zip, at) => zip.writeUInt32LE(99, at + 24), Buffer.from(swelling)), /damaged/],
    [zipOf({ 'a.md': 'a', 'b/..\\..\\c.md': 'a' }), /outside itself/],
    [zipOf({ 'a.docx': 'a' }), /no Markdown/],
    [Buffer.from('> a', 'utf16le'), /not UTF-8/],
    ['a\n'.repeat(2 ** 20), /too large/],
    ['> - '.repeat(9000), /nested more than 32/],
    ['*a '.repeat(5000), /Line 1 has more than 4000 stars/],
  ])
    await expect(imports(narrator, content)).rejects.toThrow(cause);

  // Parsing this takes many seconds, and each that the server waits costs a core.
  const slow = `${'a *a *a *a\n'.repeat(4000)}${'a* a* a*\n'.repeat(4000)}`;
  const lowered = [
    withLimit('parsingMs', 500, ADVENTURE_LIMITS),
    withLimit('parsingMsPerMegabyte', 0, ADVENTURE_LIMITS),
  ];
  await expect(imports(narrator, slow)).rejects.toThrow(/takes more time/);
  // So the limits in use are the ones that limits.test.ts holds to the limits page.
  for (const limit of lowered) expect(limit).toHaveBeenCalled();
  await expect(narrator.api.section(narrator.campaign, 'prep')).resolves.toMatchObject({ seq });
});

it('pictures that were stored go again if the rest cannot be', async () => {
  const server = await serverWith(RATES);
  const narrator = await narratorAt(server.home);
  const wren = await playerOf(narrator, 'Wren');
  const { pictures } = server.services.store;
  const put = pictures.put.bind(pictures);
  pictures.put = async (...given) => {
    await put(...given);
    await narrator.does({ type: 'handChair', seat: wren.seat });
  };
  const zip = zipOf({ 'a.md': '![](a.png)', 'a.png': await pngOf('navy') });
  await expect(imports(narrator, zip)).rejects.toMatchObject({ status: 403 });
  expect([await pictures.count(wren.campaign), prepOf(await wren.opens('prep'))]).toEqual([0, []]);
});

it('the command line checks a file or a folder, and fails on a mistake', async () => {
  const good = await riposte({}, 'adventure', scratchFile(DROWNED_BELL), '--json');
  expect(good.code).toBe(0);
  expect(JSON.parse(good.stdout)).toMatchObject({
    title: 'The Drowned Bell',
    problems: [],
    scenes: [{ zones: { length: 3 }, characters: { length: 3 }, tables: { length: 1 } }, {}],
  });

  const folder = join(dirname(scratchFile()), 'Salt');
  mkdirSync(join(folder, '.trash'), { recursive: true });
  writeFileSync(join(folder, '.trash/Old.md'), 'Old.');
  writeFileSync(join(folder, 'Quay.md'), '> Gulls.\n\n> [!clock] Dawn (1)');
  expect(await riposte({}, 'adventure', folder)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/> Gulls\.\n\nQuay.md:3: Segments must.*\n1 scene, 1 mistake/),
  });
});

it.each([
  ['contests', { role: 'hazard', obstacle: { difficulty: 'hard', ways: ['brawn'] } }],
  ['twin-dice', { role: 'hazard', harmLimit: 3 }],
  ['action-matrix', { label: 'Detail', title: 'Vault door (threshold 6)', text: 'Oak and iron.' }],
])('an obstacle goes through an export, and comes into play in %s', async (system, placed) => {
  const { home } = await serverWith(RATES);
  const [writer, narrator] = [await narratorAt(home), await narratorAt(home, system)];
  const wren = await playerOf(narrator, 'Wren');
  const block = ['name: Vault door', 'side: obstacle', 'rank: elite', 'about: Oak and iron.'];
  const lines = [...block, 'secret: MARK', 'contests: { ways: [brawn] }'];
  await imports(writer, ['# The vault', '```character', ...lines, '```'].join('\n'));
  await narrator.opens('prep');
  expect((await imports(narrator, await adventureOf(writer))).problems).toEqual([]);

  const { id: scene, pieces } = prepOf(narrator).find(({ pieces }) => pieces?.length);
  await narrator.does({ type: 'bringInPeople', scene, pieces: [pieces[0].id] });
  await expect.poll(() => wren.view.seq).toBe(narrator.view.seq);
  await wren.opens(...SECTION_NAMES);
  const { play, campaign } = wren.view;
  expect([...Object.values(play.characters), ...campaign.journal]).toMatchObject([placed]);
  expect(JSON.stringify([wren.heard, wren.view])).not.toContain('MARK');
});
