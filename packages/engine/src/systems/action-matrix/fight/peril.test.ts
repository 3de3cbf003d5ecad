import { describe, expect, it } from 'vitest';
import { stateFromSheets } from '../../../forecast/encounter.ts';
import { Simulation } from '../../../forecast/simulation.ts';
import { passageOf } from '../../../kernel/story.ts';
import { upgradeCommit } from '../../../upgrades/chain.ts';
import { STARTING_SETUP } from '../setting.ts';
import { actionMatrix } from '../system.ts';
import { AID_BOLD, BRAM, Cellar, PIP } from '../testing/cellar.ts';

/** Pip saves against the ogre's blow, and then rolls Plot Relevance for the wound. */
function wounded(game, save, blow, plot) {
  const { id } = game.ogreAttacks().rollCalled(PIP, save, blow);
  game.confirm();
  game.rollCalled(PIP, plot);
  if (plot > 1) game.answer(PIP, { type: 'drawCells' });
  return id;
}

describe('perilous fights', () => {
  it.each([
    [7, 8, 'failure'],
    [3, 3, 'mixed'],
    [2, 1, 'success'],
  ])("M21 a save of %i against the foe's %i is read as %s", (save, blow, outcome) => {
    const result = new Cellar().fight().ogreAttacks().rollCalled(PIP, save, blow);
    expect(result).toMatchObject({ outcome, sides: [{ pool: [10] }, { pool: [8] }] });
  });

  it.each([
    { before: 0, blow: 4, plot: 1, out: false },
    { before: 0, blow: 5, plot: 3, out: 'down' },
    { before: 0, blow: 5, plot: 4, out: false },
    { before: 1, blow: 2, plot: 1, out: false },
    { before: 2, blow: 2, plot: 1, out: 'down' },
    { before: 7, blow: 2, plot: 1, out: 'down' },
  ])(
    'M21 after $before wounds, a blow of $blow to 1 and a Plot save of $plot: $out',
    ({ before, blow, plot, out }) => {
      const game = new Cellar().woundPip(before).fight();
      wounded(game, 1, blow, plot);
      expect([game.pip.wounds.length, game.pip.out]).toEqual([before + 1, out]);
    },
  );

  it('M21 a ninth wound that is survived at a cost puts you down', () => {
    const game = new Cellar().woundPip(8).fight();
    game.ogreAttacks().rollCalled(PIP, 1, 2);
    game.confirm();
    game.rollCalled(PIP, 2);
    expect(game.pip.out).toBe('down');
  });

  it.each([
    ['the end of the fight', (game) => game.narrate({ type: 'endFight' })],
    ['voiding the save', (game, result) => game.narrate({ type: 'voidResult', result })],
    [
      'treatment',
      (game) => {
        game.narrate({ type: 'endRound', prompt: game.prompts[0].id });
        game.load(5, 1).answer(BRAM, { type: 'act', test: AID_BOLD, patient: game.pip.id });
      },
    ],
  ])('M21 someone who is down gets up after %s', (_, mend) => {
    const game = new Cellar().fight();
    const result = wounded(game, 1, 8, 1);
    expect(game.pip.out).toBe('down');
    mend(game, result);
    expect(game.pip.out).toBe(false);
  });

  it('M21 a foe with a full sheet attacks from its best cell, and stays down', () => {
    const game = new Cellar();
    game.narrate({ type: 'editCharacters', characters: [game.bram.id], edits: { role: 'foe' } });
    game.fight().ogreAttacks({ attacker: game.bram.id });
    expect(game.rollCalled(PIP, 10, 1, 1, 1).sides[1].pool).toEqual([10, 10, 10]);
    for (let wound = 0; wound < 3; wound++) {
      game.narrate({ type: 'wound', character: game.bram.id });
      game.rollCalled(BRAM, 1);
    }
    game.narrate({ type: 'endFight' });
    expect(game.bram.out).toBe(true);
  });

  it('M21 switched off, a save is a plain one and no wound is grave', () => {
    const game = new Cellar().woundPip(4);
    game.narrate({ type: 'changeSettings', changes: { gentleFights: true } });
    wounded(game.fight(), 1, 8, 1);
    expect([game.play.ledger[0].sides.length, game.pip.out]).toEqual([1, false]);
  });

  it('M21 bigger dice make a foe more dangerous', () => {
    const game = new Cellar();
    const party = [game.pip, game.bram].map(({ id }) => actionMatrix.sheetOf(game.state, id));
    const [weak, strong] = [4, 12].map((die) => {
      const foe = { name: 'Ogre', quick: { dice: [die], toughness: 8 } };
      const start = stateFromSheets(actionMatrix, [...party, foe, foe]);
      return new Simulation(actionMatrix, start, 1).run(200).prevails;
    });
    expect(weak).toBeGreaterThan(0.9);
    expect(strong).toBeLessThan(0.75);
  });
});

describe('the story', () => {
  const linesOf = (commit) => passageOf(actionMatrix, commit, STARTING_SETUP).lines;

  it('puts being taken out, and passing into Lore, in the recap', () => {
    const game = new Cellar();
    game.narrate({ type: 'addTruth', label: 'Detail', title: 'Ajar' });
    game.narrate({ type: 'promoteDetail', entry: game.state.campaign.journal[0].id });
    for (let hit = 0; hit < 3; hit++) game.narrate({ type: 'wound', character: game.ogre.id });
    expect(
      game.log
        .flatMap(linesOf)
        .filter(({ recap }) => recap)
        .slice(-2),
    ).toMatchObject([
      { text: 'A Detail passes into Lore: Ajar', recap: 'canon' },
      { text: 'Ogre is taken out.', recap: 'wounds' },
    ]);
  });

  it('reads a line that was stored as a sentence', () => {
    const line = { kind: 'result', text: 'Ogre takes a hit.' };
    expect(
      linesOf(
        upgradeCommit('action-matrix', 1, {
          seq: 1,
          events: [['everyone', { type: 'told', ...line }]],
        }),
      ),
    ).toEqual([line]);
  });
});
