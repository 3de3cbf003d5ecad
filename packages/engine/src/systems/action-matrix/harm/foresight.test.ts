import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { markedCells, unmarkedCells } from '../character/character.ts';
import { consequencesIn } from '../queries.ts';
import { AID_BOLD, BRAM, Cellar, PIP } from '../testing/cellar.ts';
import { foreseenHarm } from './foresight.ts';
import { consequencesInWords } from './wording.ts';

/** Pip fails a save against each blow. One of 5 or more is crushing. */
function struck(game, ...blows) {
  for (const blow of blows) {
    game.narrate({
      type: 'attack',
      prompt: game.prompts.at(-1).id,
      attacker: game.ogre.id,
      targets: [game.pip.id],
      save: 'reflexes',
    });
    game.rollCalled(PIP, 1, blow);
  }
  return game;
}
function foesTurn(game) {
  game.fight();
  for (const seat of [PIP, BRAM]) game.answer(seat, { type: 'passTurn' });
  return game;
}
const confirmAll = (game) =>
  game.narrate({
    type: 'confirmConsequences',
    tasks: consequencesIn(game.play).map(({ id }) => id),
  });
const listed = (game) => consequencesInWords(game.state).map(({ text }) => text);

describe('the list above "Confirm all"', () => {
  it('M21 says which wounds are grave, and which may never be taken', () => {
    expect(listed(struck(foesTurn(new Cellar().woundPip(1)), 2, 2, 2))).toEqual([
      'Pip takes wound 2.',
      'Pip takes wound 3, which is grave.',
      'If still standing, Pip takes wound 4, which is grave.',
    ]);
  });

  it('M21 promises no wound to someone who has fallen', () => {
    const game = struck(foesTurn(new Cellar()), 8, 2);
    game.confirm();
    game.rollCalled(PIP, 1);
    expect(listed(game)).toEqual(['Pip has fallen already, and takes no wound.']);
  });

  it('M20 says which blow fells a quick NPC', () => {
    const game = new Cellar().fight();
    game.roll([9, 1, 1], { target: game.ogre.id });
    game.load(4, 1).answer(BRAM, { type: 'act', test: AID_BOLD, target: game.ogre.id });
    expect(listed(game)).toEqual([
      'Pip strikes. Ogre takes 2 hits.',
      'Bram strikes. Ogre takes a hit. Ogre is taken out.',
    ]);
    confirmAll(game);
    expect(game.ogre.out).toBe(true);
  });

  it('names the very wounds that follow, whatever is already under way', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const [game, chance] = [new Cellar(seed), new SeededRandom(seed)];
      foesTurn(game.woundPip(chance.between(0, 3)));
      struck(game, ...Array.from({ length: chance.between(2, 4) }, () => chance.between(2, 6)));
      const underWay = Number(chance.oneIn(2) && !!game.confirm());
      const foreseen = foreseenHarm(game.state).flatMap(({ wounds }) => wounds);
      confirmAll(game);
      const asked = [];
      while (game.prompts.some(({ seat }) => seat === PIP)) {
        asked.push(game.rollCalled(PIP, 4).aim);
        game.answer(PIP, { type: 'drawCells' });
      }
      expect(asked.slice(underWay), `seed ${seed}`).toMatchObject(
        foreseen.map(({ number, grave }) => ({ number, grave })),
      );
    }
  });
});

describe('a grave wound', () => {
  it.each([
    ['none', 'down'],
    ['half', 'down'],
    ['all', false],
  ])(
    'M21 is grave with its save skipped too: with %s of its cells picked, out is %s',
    (choice, out) => {
      const game = new Cellar().woundPip(2).fight();
      game.narrate({ type: 'wound', character: game.pip.id, choice });
      if (choice !== 'none') game.answer(PIP, { type: 'drawCells' });
      expect([game.pip.wounds.length, game.pip.out]).toEqual([3, out]);
    },
  );

  it.each([
    [{ type: 'endFight' }, { grave: false, number: 3 }],
    [
      { type: 'changeSettings', changes: { gentleFights: true } },
      { grave: false, number: 3 },
    ],
    [{ type: 'healWound' }, { grave: true, number: 2 }],
  ])('M21 has its save asked for afresh after %j', (command, aim) => {
    const game = new Cellar().woundPip(2).fight();
    game.narrate({ type: 'wound', character: game.pip.id });
    game.narrate(command.type === 'healWound' ? { ...command, character: game.pip.id } : command);
    expect(game.promptFor(PIP).task.aim).toMatchObject(aim);
    game.rollCalled(PIP, 1);
    expect(game.pip.out).toBe(aim.grave && 'down');
  });
});

describe('a wound that a correction brings back', () => {
  function wound(game, ...cells) {
    game.narrate({ type: 'wound', character: game.pip.id });
    const { id } = game.rollCalled(PIP, 4);
    game.answer(PIP, { type: 'pickCells', cells });
    return id;
  }

  it('M11 takes a free cell in place of one marked since', () => {
    const game = new Cellar();
    wound(game, 7);
    game.load(5, 1).send(BRAM, {
      type: 'makeRoll',
      character: game.bram.id,
      test: AID_BOLD,
      patient: game.pip.id,
    });
    const treatment = game.result.id;
    wound(game, 7);
    game.narrate({ type: 'voidResult', result: treatment });
    expect([game.pip.wounds.length, markedCells(game.pip), unmarkedCells(game.pip).length]).toEqual(
      [2, [7, 0], 34],
    );
  });

  it('M11 marks no cell twice when its roll is put back', () => {
    const game = struck(foesTurn(new Cellar().woundPip(1)), 2);
    const [result, [first, second, third]] = [game.result.id, unmarkedCells(game.pip).slice(-3)];
    game.confirm();
    game.rollCalled(PIP, 4);
    game.answer(PIP, { type: 'pickCells', cells: [first, second] });
    game.narrate({ type: 'voidResult', result });
    wound(game, second, third);
    game.narrate({ type: 'rereadResult', result });
    expect(new Set(markedCells(game.pip)).size).toBe(5);
  });
});
