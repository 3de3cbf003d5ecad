import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { ATTACK_BOLD, BRAM, Cellar, FIDDLE_SNEAKY, PIP } from '../testing/cellar.ts';

const truth = (game, label, fields = {}) => ({
  type: 'addTruth',
  label,
  title: 'Soaked',
  character: game.pip.id,
  ...fields,
});
const lastEntry = (game) => game.state.campaign.journal.at(-1).id;

describe('Lore and Details', () => {
  it('M15 one Detail is free after a successful check, until the next check', () => {
    const game = new Cellar();
    const pointsAfterDetail = () => game.send(PIP, truth(game, 'Detail')) && game.pip.starPoints;
    game.roll([5, 1, 1]);
    expect([pointsAfterDetail(), pointsAfterDetail()]).toEqual([3, 2]);
    game.roll([5, 1, 1]);
    game.roll([5], { test: { save: 'reflexes' } });
    expect(pointsAfterDetail()).toBe(2);
    game.roll([5, 1, 1]);
    game.roll([1, 1, 1]);
    expect(pointsAfterDetail()).toBe(1);
  });

  it('M15 Lore costs gold, and without any is refused', () => {
    const game = new Cellar();
    game.send(PIP, truth(game, 'Lore', { about: game.ogre.id }));
    expect(game.refusal(PIP, truth(game, 'Lore')).message).toBe(
      'Pip has no gold star points left.',
    );
    expect(game.refusal(PIP, truth(game, 'Lore', { character: undefined })).message).toMatch(
      /through a character/,
    );
    expect(game.journal).toEqual(['Lore, Ogre: Soaked']);
  });

  it('M15 a proposal costs nothing, and waits for the narrator', () => {
    const game = new Cellar();
    game.send(PIP, truth(game, 'Lore', { asProposal: true }));
    expect(game.journal).toEqual([]);
    game.answer(NARRATOR, { type: 'acceptProposal' });
    expect([game.journal, game.pip.gold]).toEqual([['Lore, campaign: Soaked'], 1]);
  });

  it('M15 striking refunds all that was paid, and clearing does not', () => {
    const game = new Cellar();
    game.send(PIP, truth(game, 'Detail'));
    game.send(PIP, { type: 'promoteDetail', entry: lastEntry(game), character: game.pip.id });
    expect([game.journal, game.pip]).toMatchObject([
      ['Lore, campaign: Soaked'],
      { starPoints: 2, gold: 0 },
    ]);
    game.narrate({ type: 'removeEntry', entry: lastEntry(game) });
    expect(game.pip).toMatchObject({ starPoints: 3, gold: 1 });
    game.send(PIP, truth(game, 'Detail'));
    game.narrate({ type: 'clearDetail', entry: lastEntry(game) });
    expect([game.journal, game.pip.starPoints]).toEqual([[], 2]);
  });

  it('M15 the end of a scene asks which Details to keep, promote or clear', () => {
    const game = new Cellar();
    game.narrate({ type: 'startScene', title: 'Cellar' });
    const about = game.state.campaign.scene.id;
    const [, promoted, cleared] = ['Dark', 'Flooded', 'Loud'].map(
      (title) =>
        game.narrate({ type: 'addTruth', label: 'Detail', title, about }) && lastEntry(game),
    );
    game.narrate({ type: 'startScene', title: 'Stair' });
    game.answer(NARRATOR, { type: 'sortDetails', promote: [promoted], clear: [cleared] });
    expect(game.journal).toEqual(['Detail, Stair: Dark', 'Lore, Cellar: Flooded']);
  });
});

describe('spellcrafting', () => {
  function crafting(...steps) {
    const game = new Cellar();
    game.send(PIP, { type: 'craftSpell', character: game.pip.id, effect: 'A door of smoke' });
    game.answer(NARRATOR, { type: 'planSpell', steps: steps.map(({ cell }) => cell) });
    return game;
  }

  it('M19 a success is one step, a boon two, a mixed result one with a Detail', () => {
    const game = crafting(ATTACK_BOLD, FIDDLE_SNEAKY, ATTACK_BOLD, FIDDLE_SNEAKY);
    expect(
      [
        [4, 1],
        [8, 1, 1],
        [2, 1, 1],
      ].map((faces) => game.rollCalled(PIP, ...faces).aim.done),
    ).toEqual([0, 1, 3]);
    expect(game.journal).toEqual(['Detail, Pip: Strained by step 4 of a spell']);
    game.answer(NARRATOR, { type: 'learnSpell', name: 'Smoke door', die: 6 });
    expect(game.pip.kit.at(-1)).toMatchObject({
      kind: 'spell',
      ...FIDDLE_SNEAKY,
      die: 6,
      text: 'A door of smoke',
    });
  });

  it('M19 a failure ends it and leaves a harmful Detail, and G3 voiding that asks for the step again', () => {
    const game = crafting(ATTACK_BOLD, ATTACK_BOLD);
    const { id } = game.rollCalled(PIP, 1, 1);
    expect([game.asked, game.journal]).toEqual([[], ['Detail, Pip: Scorched by a failed spell']]);
    game.narrate({ type: 'voidResult', result: id });
    expect([game.asked, game.journal]).toEqual([['Pip: call'], []]);
  });

  it('M19 M20 in a fight each step takes a round', () => {
    const game = crafting(ATTACK_BOLD, ATTACK_BOLD).fight();
    game.rollCalled(PIP, 4, 1);
    expect(game.asked).toEqual(['Bram: turn']);
    game.answer(BRAM, { type: 'passTurn' });
    game.answer(NARRATOR, { type: 'endRound' });
    expect(game.asked).toEqual(['Pip: call', 'Bram: turn']);
  });
});
