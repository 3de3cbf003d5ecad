import { describe, expect, it } from 'vitest';
import { known, LIMITS, passageOf, SHARED_SCREEN, viewFor, type System } from '#kernel';
import { sectionOf, withoutSections } from '../assembly/sections.ts';
import { documentsOf } from '../campaign/documents.ts';
import { fittingFace } from '../campaign/faces/fitting.ts';
import { neutralsIn } from '../campaign/people/state.ts';
import { systems } from '../systems/registry.ts';
import { Game, NARRATOR, type AnyCommand } from '../testing/game.ts';
import { trialsOf } from './trials.ts';

const ZONES = ['The quay', 'The mast', 'The hold'];
const ORLA = { name: 'Orla', about: 'She smiles.' };
const HIDDEN = { secret: 'XSECRET', rank: 'boss', secretFaction: 'XCHOIR' };

function tableOf(system: System) {
  const game = new Game(system, ['Wren']);
  const narrate = (type: string, fields: object = {}) => game.send(NARRATOR, { type, ...fields });
  const refusal = (type: string, fields: object) => game.refusal(NARRATOR, { type, ...fields });
  const entry = (name: string) => known(game.state.campaign.met.find((one) => one.name === name));
  const dossier = (id: string) =>
    documentsOf(game.state, 'narrator').dossiers.find((one) => one.id === id);
  const meet = (fields: object = {}) => (
    narrate('addPerson', { ...ORLA, ...fields }),
    entry('Orla').id
  );
  const trials = (id: string) => trialsOf(system, game.state, entry('Orla'), dossier(id) ?? { id });

  /** Gives the fields that name each piece. */
  function prepare(...pieces: object[]) {
    narrate('prepareScene', { title: 'Later' });
    const last = () => known(documentsOf(game.state, 'narrator').scenes.at(-1));
    for (const piece of pieces) narrate('addPiece', { scene: last().id, piece });
    return known(last().pieces).map(({ id }) => ({ scene: last().id, piece: id }));
  }
  narrate('startScene', { title: 'The docks', text: 'Low tide.', zones: ZONES });
  return { game, narrate, refusal, entry, dossier, meet, trials, prepare };
}

const person = (fields: object) => ({ kind: 'character', side: 'neutral', count: 1, ...fields });

describe.each(systems.filter(({ trials }) => trials))('people in $id', (system) => {
  it('sends players the same bytes whatever a neutral hides, also through a roll', () => {
    const [plain, villain] = [{ rank: 'minion' }, HIDDEN].map((hidden) => {
      const { game, narrate, meet, trials } = tableOf(system);
      const id = meet({ ...hidden, faction: 'The Guild', spotlight: true });
      narrate('moveCharacters', { characters: [id], zone: 'The mast' });
      narrate('say', { as: id, text: 'Evening.' });
      narrate('rollForNeutral', { entry: id, trial: trials(id).alone[0]?.name });
      expect(game.play.characters).toEqual({});
      return game;
    }) as [Game, Game];
    for (const seat of ['s1', SHARED_SCREEN]) expect(villain.seenBy(seat)).toBe(plain.seenBy(seat));
    expect(villain.seenBy(NARRATOR)).toMatch(/XSECRET.*XCHOIR|XCHOIR.*XSECRET/);
  });

  it('rolls behind the screen, and tells only how it went', () => {
    const { game, narrate, refusal, meet, trials, dossier } = tableOf(system);
    const id = meet();
    const { alone, sheet } = trials(id);
    for (const { name } of alone) narrate('rollForNeutral', { entry: id, trial: name, tell: true });
    expect(game.story('s1').at(-1)).toMatch(/^Orla (fails|half succeeds|succeeds)\.$/);
    expect(game.seenBy('s1')).not.toMatch(/"faces"|"formula"/);
    expect(sheet).toMatchObject(known(dossier(id)?.sheet));
    expect(refusal('rollForNeutral', { entry: id, trial: 'Luck' }).code).toBe('expired');
  });

  it.runIf(system.trials?.opposed)('wins and loses against someone in the cast', () => {
    const { game, narrate, meet, trials } = tableOf(system);
    const id = meet();
    const { opposed, sheet } = trials(id);
    narrate('bringInSheets', { sheets: [{ ...sheet, name: 'Twin' }] });
    const against = { character: Object.keys(game.play.characters)[0], score: opposed[0]?.name };
    const half = known(opposed[0]?.notation.match(/d/g)).length;
    const told = ([own, other]: number[]) => {
      game.load(...Array(half).fill(own), ...Array(half).fill(other));
      narrate('rollForNeutral', { entry: id, trial: against.score, against, tell: true });
      return game.story('s1').at(-1);
    };
    expect(told([4, 1])).toBe('Orla succeeds against Twin.');
    expect(told([1, 4])).toBe('Orla fails against Twin.');
  });

  it('keeps their id, face and zone through every change of side', () => {
    const { game, narrate, meet, entry, trials } = tableOf(system);
    const face = { emblem: 'owl', colour: 'gold' };
    const id = meet({ ...HIDDEN, face });
    const { sheet } = trials(id);
    narrate('moveCharacters', { characters: [id], zone: 'The mast' });
    for (const side of ['foe', 'ally', 'neutral', 'foe', 'foe', 'neutral', 'neutral', 'ally']) {
      narrate('takeSide', { entry: id, side });
      const here = [...Object.values(game.play.characters), ...neutralsIn(game.state)];
      expect(here).toMatchObject([{ id, name: 'Orla', face }]);
      expect(game.play.characters[id]?.role ?? 'neutral').toBe(side);
      expect(entry('Orla')).toMatchObject({ id, kind: side });
      expect(game.state.campaign.positions[id]).toBe('The mast');
    }
    const { pilot, ...numbers } = sheet as { pilot?: unknown };
    expect(system.sheetOf(game.state, id)).toMatchObject(numbers);
    expect(game.seenBy('s1')).not.toMatch(/XSECRET|XCHOIR|boss/);
  });

  it('takes a new sheet from a new rank, until they have been in the cast', () => {
    const { game, narrate, refusal, meet, trials } = tableOf(system);
    const id = meet({ rank: 'minion' });
    const { sheet, alone } = trials(id);
    narrate('rollForNeutral', { entry: id, trial: alone[0]?.name });
    narrate('editMet', { entry: id, rank: 'boss' });
    expect(trials(id).sheet).not.toEqual(sheet);
    narrate('takeSide', { entry: id, side: 'foe' });
    const fighter = game.play.characters[id];
    narrate('takeSide', { entry: id, side: 'neutral' });
    expect(refusal('editMet', { entry: id, rank: 'minion' }).message).toContain('of their own');
    narrate('takeSide', { entry: id, side: 'foe' });
    expect([game.play.characters[id], game.play.removed]).toEqual([fighter, []]);
  });

  it('meets a prepared foe as a neutral, who is the same person when they fight', () => {
    const { game, narrate, entry, prepare, dossier } = tableOf(system);
    const face = { ...fittingFace({ ...ORLA, role: 'foe' }), emblem: 'owl' };
    const [orla] = prepare(person({ ...ORLA, ...HIDDEN, side: 'foe', face }));
    narrate('spotlightPiece', orla);
    const { id } = entry('Orla');
    expect(game.seenBy('s1')).not.toMatch(/foe|XSECRET/);
    expect(entry('Orla').face).toEqual({ ...fittingFace(ORLA), emblem: 'owl' });
    narrate('startScene', { title: 'The crypt' });
    expect(neutralsIn(game.state)).toEqual([]);
    narrate('bringInPeople', { scene: orla?.scene, pieces: [orla?.piece] });
    expect(Object.values(game.play.characters)).toMatchObject([{ id, role: 'foe' }]);
    expect(entry('Orla')).toMatchObject({ id, kind: 'foe', where: 'The docks' });
    expect(dossier(id)?.secret).toBe('XSECRET');
  });

  it('gathers a group of foes once, and forgets them if that is undone', () => {
    const { game, narrate, entry, prepare } = tableOf(system);
    const [thugs] = prepare(
      person({ name: 'Thug', side: 'foe', count: 3, about: 'Big.', secret: 'XPAID' }),
    );
    narrate('bringInPeople', { scene: thugs?.scene, pieces: [thugs?.piece] });
    expect(game.state.campaign.met.map(({ name }) => name)).toEqual(['The docks', 'Thug']);
    expect(entry('Thug')).toMatchObject({ kind: 'foe', about: 'Big.', where: 'The docks' });
    expect(game.seenBy('s1')).not.toContain('XPAID');
    game.undo();
    expect(game.state.campaign.met.map(({ name }) => name)).toEqual(['The docks']);
    expect(documentsOf(game.state, 'narrator').dossiers).toEqual([]);
  });

  it('spares one of a group, and leaves the rest as they were', () => {
    const { game, narrate, entry, prepare } = tableOf(system);
    const [thugs] = prepare(person({ name: 'Thug', side: 'foe', count: 2 }));
    narrate('bringInPeople', { scene: thugs?.scene, pieces: [thugs?.piece] });
    const [first, second] = Object.keys(game.play.characters);
    narrate('singleOut', { character: first });
    narrate('takeSide', { entry: first, side: 'neutral' });
    expect(Object.keys(game.play.characters)).toEqual([second]);
    expect([entry('Thug').kind, entry('Thug 1').kind]).toEqual(['foe', 'neutral']);
  });

  it('keeps an entry and its character in step', () => {
    const { game, narrate, meet, entry } = tableOf(system);
    const id = meet();
    narrate('takeSide', { entry: id, side: 'ally' });
    narrate('editCharacters', { characters: [id], edits: { name: 'Vane', role: 'foe' } });
    expect(entry('Vane').kind).toBe('foe');
    game.undo();
    expect(entry('Orla').kind).toBe('ally');
    narrate('editMet', { entry: id, name: 'Unit 7' });
    expect([game.play.characters[id]?.name, entry('Unit 7').id]).toEqual(['Unit 7', id]);
  });
});

describe('the journal of what was met', () => {
  const system = known(systems[0]);

  it('reveals a secret once, whole or in part, without its links or comments', () => {
    const { game, narrate, refusal, meet, entry, dossier } = tableOf(system);
    const id = meet({ secret: 'She serves [[XVANE|a lord]]. %%XASIDE%%' });
    narrate('revealSecret', { entry: id, text: 'She lies.' });
    expect(dossier(id)?.secret).toContain('XVANE');
    narrate('revealSecret', { entry: id });
    expect(entry('Orla').secret).toBe('She lies.\n\nShe serves a lord.');
    expect(refusal('revealSecret', { entry: id }).code).toBe('expired');
    expect(game.seenBy('s1')).not.toMatch(/XVANE|XASIDE/);
  });

  it('keeps a hidden faction, its standing and its members until each is shown', () => {
    const { game, narrate, entry, prepare, dossier } = tableOf(system);
    const [orla, tam] = prepare(
      person({ ...ORLA, faction: 'xchoir' }),
      person({ name: 'Tam', faction: 'The Guild', secretFaction: 'XCHOIR' }),
      { kind: 'faction', name: 'XCHOIR', about: 'They sing.', secret: 'XFLOOD', hidden: true },
      { kind: 'faction', name: 'The Guild', standing: 'wary' },
    );
    narrate('meetPiece', orla);
    narrate('meetPiece', tam);
    const choir = known(dossier(entry('Orla').id)?.factions?.[0]);
    narrate('setStanding', { entry: choir, standing: 'hostile' });
    expect(game.seenBy('s1')).not.toMatch(new RegExp(`XCHOIR|hostile|${choir}`, 'i'));
    expect(entry('Tam').factions).toEqual([entry('The Guild').id]);
    expect(entry('The Guild').standing).toBe('wary');

    narrate('joinFaction', { entry: entry('Orla').id, faction: 'XCHOIR', secretly: false });
    expect(entry('XCHOIR')).toMatchObject({ id: choir, about: 'They sing.', standing: 'hostile' });
    expect([entry('Orla').factions, entry('Tam').factions?.length]).toEqual([[choir], 1]);
    expect(game.seenBy('s1')).not.toContain('XFLOOD');

    narrate('forgetMet', { entry: choir });
    expect(JSON.stringify([game.state.campaign, dossier(entry('Tam').id)])).not.toContain(choir);
  });

  it('marks meetings, secrets and standings for the recap', () => {
    const { game, narrate, meet, entry } = tableOf(system);
    narrate('revealSecret', { entry: meet({ secret: 'She is a spy.' }) });
    narrate('addFaction', { name: 'The Guild' });
    for (const standing of ['wary', 'wary'])
      narrate('setStanding', { entry: entry('The Guild').id, standing });
    const lines = game.log.flatMap((commit) => passageOf(system, commit, game.state.setup).lines);
    expect(lines.filter(({ recap }) => recap === 'met').map(({ text }) => text)).toEqual([
      'The party meets Orla. She smiles.',
      'The truth about Orla: She is a spy.',
      'The party learns of The Guild.',
      'Standing with The Guild: wary.',
    ]);
  });

  it('does not undo what play has changed when someone is met again', () => {
    const { game, narrate, entry, prepare, dossier } = tableOf(system);
    const [orla] = prepare(person({ ...ORLA, secret: 'A spy.' }));
    narrate('meetPiece', orla);
    const { id } = entry('Orla');
    narrate('revealSecret', { entry: id });
    narrate('editMet', { entry: id, about: 'Grim.' });
    narrate('setPresent', { characters: [id], present: false });
    expect(neutralsIn(game.state)).toEqual([]);
    narrate('meetPiece', orla);
    expect(neutralsIn(game.state)).toMatchObject([{ id }]);
    expect([entry('Orla').about, dossier(id)]).toEqual(['Grim.', undefined]);
  });

  it('is a section, and a snapshot holds only who is in the scene', () => {
    const { game, meet } = tableOf(system);
    meet(HIDDEN);
    const snapshot = JSON.stringify(withoutSections(viewFor(game.state, NARRATOR)));
    expect(snapshot).toContain('Orla');
    expect(snapshot).not.toMatch(/smiles|XSECRET/);
    expect(JSON.stringify(sectionOf(game.state, NARRATOR, 'people'))).toContain('XSECRET');
    expect(JSON.stringify(sectionOf(game.state, 's1', 'people'))).not.toContain('XSECRET');
  });

  it('refuses a taken name, a stale edit, a crowd, and a player who acts for a neutral', () => {
    const { game, narrate, refusal, meet } = tableOf(system);
    const id = meet();
    expect(refusal('addPerson', { name: 'orla' }).message).toContain('already');
    expect(refusal('editMet', { entry: id, about: 'A', seen: { about: 'B' } }).code).toBe(
      'expired',
    );
    const moves: AnyCommand[] = [
      { type: 'say', as: id, text: 'Hello.' },
      { type: 'moveCharacters', characters: [id], zone: 'The mast' },
    ];
    for (const move of moves) expect(game.attempt('s1', move).ok).toBe(false);
    for (let count = 1; count < LIMITS.neutrals; count++)
      narrate('addPerson', { name: `P${count}` });
    expect(refusal('addPerson', { name: 'One more' }).code).toBe('limit');
  });
});
