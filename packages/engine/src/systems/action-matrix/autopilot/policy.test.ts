import { expect, it } from 'vitest';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { AUTOPILOT } from '../../../kernel/state.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { diceIn } from '../checks/pool.ts';
import { BRAM, Cellar, PIP } from '../testing/cellar.ts';
import { autopilot } from './policy.ts';

const moveOf = (game) =>
  autopilot.answer(game.state, game.promptFor(AUTOPILOT), new SeededRandom(1));
const pilot = (game, { id }) => game.narrate({ type: 'setAutopilot', characters: [id], on: true });
const bothPass = (game) => [PIP, BRAM].forEach((seat) => game.answer(seat, { type: 'passTurn' }));

it('M22 attacks with its own NPCs, waits for the saves, and leaves the narrator the rest', () => {
  const game = new Cellar();
  game.narrate({ type: 'addQuickNpcs', name: 'Imp', dice: [4], toughness: 1 });
  pilot(game.fight(), game.ogre);
  bothPass(game);
  game.answer(AUTOPILOT, moveOf(game));
  expect(game.prompts.map(({ seat, kind }) => [seat, kind])).toEqual([
    [PIP, 'call'],
    [NARRATOR, 'foes'],
  ]);
  expect(game.play.fight.acted).toHaveLength(3);
  expect(game.play.tasks[0].about).not.toBe('');
});

it('M22 does not end a round while a save is owed', () => {
  const game = new Cellar();
  pilot(game.fight(), game.ogre);
  bothPass(game);
  game.answer(AUTOPILOT, moveOf(game));
  expect(game.asked).toEqual(['Pip: call']);
  game.rollCalled(PIP, 2, 1);
  expect(moveOf(game)).toEqual({ type: 'endRound' });
});

it('G12 a beaten foe gives up instead of attacking', () => {
  const game = new Cellar();
  for (let hit = 0; hit < 2; hit++) game.narrate({ type: 'wound', character: game.ogre.id });
  pilot(game.fight(), game.ogre);
  bothPass(game);
  expect(moveOf(game)).toEqual({ type: 'giveUp', characters: [game.ogre.id], how: 'flight' });
});

it('M22 treats a fallen friend, and marks the cells that matter least', () => {
  const game = new Cellar().woundPip(2).fight().woundPip(1);
  pilot(game, game.bram);
  expect(moveOf(game)).toMatchObject({ type: 'act', patient: game.pip.id });
  game.narrate({ type: 'wound', character: game.bram.id, choice: 'all' });
  const [cell] = moveOf(game).cells;
  expect(diceIn(game.bram.ratings, cell)).toEqual([2, 2, 2]);
});

it('G10 rolls what the narrator calls for outside a fight, with nothing added', () => {
  const game = new Cellar();
  pilot(game, game.pip);
  game.narrate({ type: 'callRoll', characters: [game.pip.id], test: { save: 'reflexes' } });
  expect(game.result.sides).toMatchObject([{ name: 'Pip', items: [] }]);
});
