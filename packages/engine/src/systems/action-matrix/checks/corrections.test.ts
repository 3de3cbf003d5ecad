import { describe, expect, it } from 'vitest';
import { BRAM, Cellar, FIDDLE_SNEAKY, PIP } from '../testing/cellar.ts';

describe('corrections', () => {
  it('G3 voiding refunds the point, the use and the action, and reverses the harm', () => {
    const game = new Cellar().fight();
    const before = game.play;
    const { id } = game.roll([2, 1, 1, 1, 1], {
      target: game.ogre.id,
      point: 'gold',
      items: [game.pip.kit[1].id],
    });
    game.confirm({ hits: 3 });
    game.narrate({ type: 'voidResult', result: id });
    expect({ ...game.play, ledger: [] }).toEqual(before);
    expect([game.journal, game.result]).toMatchObject([
      [],
      { void: true, sides: [{ faces: [[2, 1, 1, 1, 1]] }] },
    ]);
  });

  it('G3 voiding keeps what happened since', () => {
    const game = new Cellar();
    const { id } = game.roll([5], { point: 'gold' });
    game.narrate({ type: 'award', characters: [game.pip.id], point: 'gold' });
    game.narrate({ type: 'voidResult', result: id });
    expect(game.pip.gold).toBe(2);
  });

  it('G3 reading a save again takes back the wound that it led to, and rolls nothing', () => {
    const game = new Cellar().fight();
    game.ogreAttacks({ threshold: 4 });
    const { id } = game.rollCalled(PIP, 3);
    game.confirm({ hits: 2 });
    game.rollCalled(PIP, 1);
    game.rollCalled(PIP, 1);
    expect(game.pip.wounds).toHaveLength(2);
    const { draws } = game.state;
    game.narrate({ type: 'rereadResult', result: id, threshold: 3 });
    expect([game.pip.wounds, game.journal, game.state.draws]).toEqual([[], [], draws]);
    expect(game.play.ledger).toMatchObject([
      { outcome: 'success' },
      { void: true },
      { void: true },
    ]);
  });

  it('G3 lifting a disadvantage reads the first pool', () => {
    const game = new Cellar().woundPip(8);
    const { id } = game.roll([5, 1, 1, 2, 1, 1]);
    game.narrate({ type: 'rereadResult', result: id, disadvantage: [false] });
    expect([game.result.outcome, game.asked]).toEqual(['success', []]);
  });

  it('G3 a success read as a boon keeps its free Detail, and gives no second one', () => {
    const game = new Cellar();
    const { id } = game.roll([5, 1, 1]);
    game.send(PIP, { type: 'addTruth', label: 'Detail', title: 'Ajar', character: game.pip.id });
    game.narrate({ type: 'rereadResult', result: id, outcome: 'boon' });
    expect([game.journal, game.pip.freeDetail]).toEqual([['Detail, campaign: Ajar'], null]);
    game.narrate({ type: 'rereadResult', result: id, outcome: 'failure' });
    expect(game.journal).toEqual([]);
  });

  it('G3 reaches a roll however many came after, and leaves their wounds', () => {
    const game = new Cellar().fight().ogreAttacks();
    const { id } = game.rollCalled(PIP, 1, 3);
    game.confirm();
    game.rollCalled(PIP, 1);
    const [first] = game.pip.wounds;
    game.narrate({ type: 'endFight' });
    for (let roll = 0; roll < 60; roll++) game.roll([5]);
    const [, second] = game.woundPip(1).pip.wounds;
    game.narrate({ type: 'voidResult', result: id });
    expect(game.pip.wounds).toEqual([second]);
    game.narrate({ type: 'rereadResult', result: id });
    expect(game.pip.wounds).toEqual([first, second]);
  });

  it.each([{ type: 'rereadResult', outcome: 'success' }, { type: 'voidResult' }])(
    'G3 %j on the save against a wound that has healed does not bring it back',
    (correction) => {
      const game = new Cellar();
      game.narrate({ type: 'wound', character: game.pip.id });
      const { id } = game.rollCalled(PIP, 1);
      game.narrate({ type: 'healWound', character: game.pip.id });
      game.narrate({ ...correction, result: id });
      expect([game.pip.wounds, game.asked]).toEqual([[], []]);
    },
  );

  it('G3 a roll that is put back brings back its Detail, its action and what waited on it', () => {
    const game = new Cellar().fight();
    const { id } = game.roll([5, 1, 1], { target: game.ogre.id });
    game.send(PIP, { type: 'addTruth', label: 'Detail', title: 'Ajar', character: game.pip.id });
    const position = () => [game.asked, game.journal, game.play.characters, game.play.fight];
    const before = position();
    game.narrate({ type: 'voidResult', result: id });
    expect([game.asked, game.journal]).toEqual([['Pip: turn', 'Bram: turn'], []]);
    game.narrate({ type: 'rereadResult', result: id });
    expect(position()).toEqual(before);
  });
});

describe('G3 voiding one of two blows that were confirmed out of order', () => {
  it.each([
    [1, true],
    [2, false],
  ])('leaves a foe that takes %i hits out: %s', (toughness, out) => {
    const game = new Cellar().fight();
    const target = game.ogre.id;
    game.narrate({
      type: 'editCharacters',
      characters: [target],
      edits: { quick: { dice: [8], toughness } },
    });
    game.roll([5, 1, 1], { target });
    game.load(5, 1, 1).answer(BRAM, { type: 'act', test: FIDDLE_SNEAKY, target });
    game.narrate({ type: 'rereadResult', result: game.result.id, outcome: 'success' });
    for (const { id } of game.prompts.filter(({ kind }) => kind === 'consequence').reverse())
      game.narrate({ type: 'confirmConsequence', prompt: id });
    game.narrate({ type: 'voidResult', result: game.result.id });
    expect(game.ogre).toMatchObject({ hits: 1, out });
  });
});

it('G3 voiding a blow that was put back does not fell a foe who has since got up', () => {
  const game = new Cellar().fight();
  const target = game.ogre.id;
  const first = game.roll([5, 1, 1], { target }).id;
  game.load(5, 1, 1).answer(BRAM, { type: 'act', test: FIDDLE_SNEAKY, target });
  const second = game.result.id;
  game.confirm({ hits: 3 });
  game.confirm({ hits: 3 });
  for (const type of ['voidResult', 'rereadResult']) game.narrate({ type, result: first });
  game.narrate({ type: 'editCharacters', characters: [target], edits: { hits: 0 } });
  for (const result of [first, second]) game.narrate({ type: 'voidResult', result });
  expect(game.ogre).toMatchObject({ hits: 0, out: false });
});
