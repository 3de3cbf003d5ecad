import { documentsOf, SECTION_NAMES } from '@riposte/engine';
import { stateFromView } from '@riposte/engine/forecast';
import { trialsOf } from '@riposte/engine/people';
import { Api } from '@riposte/protocol';
import { expect, it } from 'vitest';
import { systemNamed } from '../tables/systems.ts';
import { found } from '../testing/found.ts';
import { blobOf, exportOf, markdownOf } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const block = (kind: string, ...lines: string[]) => `\`\`\`${kind}\n${lines.join('\n')}\n\`\`\``;

const ADVENTURE = [
  '## The docks',
  '> [[Orla]] waits with [[MARK|a stranger]].',
  block(
    'character',
    'name: Orla',
    'side: neutral',
    'rank: boss',
    'about: She smiles.',
    'secret: MARK',
    'faction: The Lightermen',
    'secret faction: The MARK Choir',
    'contests: { attributes: { brawn: 1, agility: 2, wisdom: 6, charm: 5 }, weapons: [], baseHealth: 177 }',
  ),
  '## Who is who',
  block('faction', 'name: The Lightermen', 'about: They row.', 'secret: MARK', 'standing: Wary'),
  block('faction', 'name: The MARK Choir', 'about: MARK', 'hidden: yes'),
].join('\n\n');

const own = (narrator: Person) => documentsOf(narrator.view, 'narrator');

async function tableWith(system: string, adventure: string | Uint8Array = ADVENTURE) {
  const { home } = await serverWith({ RATE_LIMIT_FACTOR: '100' });
  const narrator = await (await narratorAt(home, system)).opens('prep', 'people');
  const { problems } = await narrator.api.importAdventure(narrator.campaign, blobOf(adventure), {});
  expect(problems).toEqual([]);
  await narrator.does({ type: 'startSession' });
  return { home, narrator };
}

it.each(['contests', 'twin-dice', 'action-matrix'])(
  "in %s, a neutral's secret, rank, numbers and secret faction reach no player and no screen",
  async (id) => {
    const { home, narrator } = await tableWith(id);
    const { api, campaign } = narrator;
    const wren = await playerOf(narrator, 'Wren');
    const { screen } = await api.issueCode(campaign);
    const tv = await new Person(new Api(home, undefined, screen), campaign, home, screen).live();

    const docks = own(narrator).scenes.find(({ title }) => title === 'The docks');
    await narrator.does({ type: 'showScene', scene: docks.id });
    await narrator.does({ type: 'spotlightPiece', scene: docks.id, piece: docks.pieces[0].id });
    await narrator.does({ type: 'addFaction', name: 'MARK men', secret: 'MARK', hidden: true });
    const orla = narrator.view.campaign.met.find(({ name }) => name === 'Orla');
    const dossier = own(narrator).dossiers.find((one) => one.id === orla.id);
    const system = await systemNamed(id);
    const [trial] = trialsOf(system, stateFromView(system, narrator.view), orla, dossier).alone;
    await narrator.does({ type: 'rollForNeutral', entry: orla.id, trial: trial.name, tell: true });
    await narrator.does({ type: 'say', as: orla.id, text: 'Evening.' });
    await narrator.does({ type: 'setStanding', entry: dossier.factions[0], standing: 'hostile' });
    await narrator.does({ type: 'endSession' });

    for (const one of [wren, tv]) {
      await expect.poll(() => one.view.seq).toBe(narrator.view.seq);
      await one.opens(...SECTION_NAMES);
    }
    const received = JSON.stringify([
      [wren, tv].map(({ heard, view }) => [heard, view]),
      await Promise.all(['Orla', 'choir', 'boss'].map((word) => wren.api.search(campaign, word))),
      await wren.api.recap(campaign, 1),
      await markdownOf(wren),
      await exportOf(wren),
    ]);
    expect(received).toMatch(/She smiles.*They row/);
    const HIDDEN = [
      /MARK/,
      /boss/,
      /hostile/,
      /"(baseHealth|harmLimit|toughness)\\?"/,
      /"faces\\?":/,
    ];
    for (const hidden of HIDDEN) {
      expect(received).not.toMatch(hidden);
      expect(JSON.stringify(narrator.heard)).toMatch(hidden);
    }

    // Either copy opens, and the player's can go on without the dossiers.
    await api.importCampaign(blobOf(await exportOf(narrator)));
    const copy = await wren.api.importCampaign(blobOf(await exportOf(wren)));
    const heir = await new Person(wren.api, copy.campaign).live();
    await heir.does({ type: 'takeSide', entry: orla.id, side: 'foe' });
  },
);

it('factions and memberships come back from an export, also those written in the journal', async () => {
  const { narrator } = await tableWith('contests');
  const { api, campaign } = narrator;
  const watch = { name: 'The Watch', about: 'Tired: *very*.', secret: 'Bribed.', hidden: true };
  await narrator.does({ type: 'addFaction', ...watch, standing: 'friendly' });
  const zip = new Uint8Array(await (await api.fetch(api.adventureAddress(campaign))).arrayBuffer());

  const piecesOf = (person: Person) =>
    own(person).scenes.flatMap(({ pieces }) => pieces.map(({ id, digest, ...piece }) => piece));
  expect(piecesOf(narrator)).toMatchObject([
    { faction: 'The Lightermen', secretFaction: 'The MARK Choir' },
    { standing: 'wary' },
    { hidden: true },
  ]);
  expect(piecesOf((await tableWith('twin-dice', zip)).narrator)).toEqual([
    ...piecesOf(narrator),
    { kind: 'faction', ...watch, standing: 'friendly' },
  ]);
});

it('a mistake in a faction names its line, and leaves the faction hidden', async () => {
  const { problems, scenes } = await found(
    block('faction', 'name: The Choir', 'standing: smitten', 'hidden: ture'),
  );
  expect(problems.map(({ line }) => line).sort()).toEqual([3, 4]);
  expect(scenes[0].factions).toEqual([{ name: 'The Choir', hidden: true }]);
});
