import { castOf } from '@riposte/engine';
import { Api } from '@riposte/protocol';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { zipOf } from '../testing/adventures.ts';
import { blobOf, exportOf } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const OWN = `name: The Deep
extends: space
names: { gangs: [MARKgang] }
contests:
  words: { energy: air }
  bestiary:
    - title: MARK kin
      minion: &foe { name: MARK foe, weapon: { name: Sonar, attributes: [wisdom], die: 6, damage: 2 }, temperament: reckless }
      regular: *foe
      elite: *foe
      boss: *foe
`;
const textAt = async ({ api }, address) => (await api.fetch(address)).text();
const yamlOf = (who) => textAt(who, who.api.settingAddress(who.campaign));
const settingOf = (who) => expect.poll(() => who.view.campaign.setting?.name);

it('a table starts with a setting, whose look follows unless another is named', async () => {
  const api = new Api((await serverWith()).home);
  async function started(fields) {
    const { campaign } = await api.startCampaign({ name: 'A', system: 'contests', ...fields });
    return (await new Person(api, campaign).live()).view;
  }
  expect(await started({ setting: 'space' })).toMatchObject({
    campaign: { look: 'space' },
    setup: { words: { energy: 'power' } },
  });
  expect((await started({ setting: 'space', look: 'mystery' })).campaign.look).toBe('mystery');
  expect((await started({})).setup.words).toBeUndefined();
  await expect(started({ setting: 'noir' })).rejects.toThrow('fantasy, space, mystery');
});

it("players get an imported setting's words and ready-mades, and nothing of its bestiary", async () => {
  const { home } = await serverWith();
  const narrator = await narratorAt(home);
  const wren = await (await playerOf(narrator, 'Wren')).opens('prep');
  await narrator.api.importSetting(narrator.campaign, blobOf(OWN));
  await settingOf(wren).toBe('The Deep');
  expect(wren.view.setup.words.energy).toBe('air');
  await wren.does({ type: 'takeReadyMade', name: 'Wren', readyMade: 'pilot' });

  const [lists, file] = [await wren.api.settingLists(wren.campaign), await exportOf(wren)];
  expect(lists.part.readyMade.pilot.title).toBe('The Pilot');
  const later = await playerOf(narrator, 'Bram');
  expect(JSON.stringify([wren.heard, later.heard, wren.view, lists, file])).not.toContain('MARK');
  expect(await yamlOf(narrator)).toBe(OWN);

  // The narrator's copy has it all, and a player's falls back on space.
  for (const [who, title] of [
    [narrator, 'MARK kin'],
    [wren, 'Belt wreckers'],
  ]) {
    const { campaign } = await who.api.importCampaign(blobOf(await exportOf(who)));
    expect((await who.api.settingLists(campaign)).narrating.bestiary[0].title).toBe(title);
  }

  await narrator.does({ type: 'chooseSetting', setting: 'mystery' });
  await narrator.does({ type: 'chooseSetting', setting: 'own' });
  await narrator.does({ type: 'prepareScene', title: 'A' });
  await narrator.opens('prep');
  const [{ id: scene }] = narrator.view.documents.narrator.scenes;
  const piece = { kind: 'character', name: 'Eel', side: 'foe', count: 1 };
  await narrator.does({ type: 'addPiece', scene, piece });
  const pieces = narrator.view.documents.narrator.scenes[0].pieces.map(({ id }) => id);
  await narrator.does({ type: 'bringInPeople', scene, pieces });
  const { weapons } = castOf(narrator.view.play).at(-1);
  expect(narrator.view.setup.weapons.find(({ id }) => id === weapons[0]).name).toBe('Sonar');
});

it('a mistake or a stale edit changes nothing', async () => {
  const narrator = await narratorAt((await serverWith()).home);
  const { api, campaign } = narrator;
  const send = (text, seen) => api.importSetting(campaign, blobOf(text), seen);
  await expect(send('name: A\nlook: noir')).rejects.toThrow(/^Line 2: .*fantasy, space, mystery/);
  await expect(send('x'.repeat(300_000))).rejects.toThrow('too large');
  await expect(api.rewordSetting(campaign, { words: { nope: 'x' } })).rejects.toThrow('"nope"');
  await expect(send(OWN, 'space')).rejects.toThrow('changed while you were editing');
  expect((await api.settingLists(campaign)).tag).toBe('fantasy');
});

it('an edited setting goes with an adventure, with the rows that the table has renamed', async () => {
  const { home } = await serverWith();
  const [author, reader] = [
    await narratorAt(home, 'action-matrix'),
    await narratorAt(home, 'action-matrix'),
  ];
  const actions = ['Duel', 'Muse', 'Mend', 'Tinker', 'Sway', 'Dash'];
  await author.does({ type: 'changeSettings', changes: { actions, attacks: [] } });
  await author.api.rewordSetting(author.campaign, {
    name: 'Salons',
    words: { coins: 'francs', gold: 'silk' },
  });
  await author.does({ type: 'prepareScene', title: 'The ball' });
  const zip = await (await author.api.fetch(author.api.adventureAddress(author.campaign))).blob();
  expect(Object.keys(unzipSync(new Uint8Array(await zip.arrayBuffer())))).toContain('setting.yaml');

  const send = (options) => reader.api.importAdventure(reader.campaign, zip, options);
  expect(await send({ preview: 'true' })).toMatchObject({
    problems: [],
    offers: { name: 'Salons', isInUse: false },
  });
  await send({ setting: 'true' });
  await settingOf(reader).toBe('Salons');
  expect(reader.view.setup).toMatchObject({
    actions,
    attacks: [],
    words: { coins: 'francs', gold: 'silk' },
  });
});

it('an adventure switches the setting only when asked, and imports despite a bad one', async () => {
  const narrator = await narratorAt((await serverWith()).home);
  const send = (setting, files, options) => {
    const zip = zipOf({ 'v/a.md': `---\nsetting: ${setting}\n---\n> Hello`, ...files });
    return narrator.api.importAdventure(narrator.campaign, new Blob([zip]), options);
  };
  expect((await send('City mystery')).offers.name).toBe('City mystery');
  const { problems, offers } = await send(
    'deep.yml',
    { 'v/Deep.yml': 'name: A\ngear: 3' },
    { setting: 'true' },
  );
  expect([offers, problems]).toMatchObject([undefined, [{ file: 'v/Deep.yml', line: 2 }]]);
  expect((await narrator.api.settingLists(narrator.campaign)).tag).toBe('fantasy');
  await send('mystery', {}, { setting: 'true' });
  await settingOf(narrator).toBe('City mystery');
});
