import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { SHARED_SCREEN, viewFor } from '../../../kernel/audience.ts';
import { promptsOf } from '../../../kernel/prompts.ts';
import { chanceThat, everyOutcome } from '../../../testing/enumeration.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { CELLS, dealt, SAVES } from '../character/matrix.ts';
import { dealOf, FANTASY } from '../setting.ts';
import { actionMatrix } from '../system.ts';
import { BRAM, Cellar, FIDDLE_SNEAKY, PIP } from '../testing/cellar.ts';
import { chanceOfSuccess } from './outcomes.ts';
import { blowOf, plainTerms, prospectOf } from './pool.ts';
import { stakesOf } from './stakes.ts';

const SEATS = [NARRATOR, PIP, BRAM, SHARED_SCREEN];
const MOST_BRANCHES = 1200;

const edit = (game, { id }, edits) =>
  game.narrate({ type: 'editCharacters', characters: [id], edits });
const callOf = (game, seat) =>
  game.prompts.find((asked) => asked.kind === 'call' && asked.seat === seat);
const anyTest = (chance) =>
  chance.oneIn(2) ? { save: chance.pick(SAVES) } : { cell: chance.pick(CELLS) };
const anyTerms = (chance) => ({
  test: anyTest(chance),
  bonus: chance.oneIn(3) ? [2] : [],
  disadvantage: chance.oneIn(4),
});

/** Small dice, so that every way of rolling them can be tried. */
function redeal(game, chance) {
  for (const one of [game.pip, game.bram]) {
    const matrix = dealt([2, 2, 2, 4, 6, 8], dealOf(chance.pick(Object.values(FANTASY.readyMade))));
    edit(game, one, { matrix, betterPlaced: chance.oneIn(5) });
  }
  edit(game, game.ogre, { quick: { dice: [chance.pick([2, 4, 8])], toughness: 3 } });
}

const branchesIn = (view, call, index, extras) =>
  call.sides
    .map((_, side) => stakesOf(view, call, side, side === index ? extras : undefined).prospect)
    .flatMap(({ pool, disadvantage }) => (disadvantage ? [...pool, ...pool] : pool))
    .reduce((all, sides) => all * sides, 1);

/** Every way that a command can end, with real dice thrown as they are asked for. */
function playedOut(from, seat, command) {
  return everyOutcome(actionMatrix, from, seat, command).flatMap((branch) => {
    const next = promptsOf(actionMatrix, branch.state).find(({ kind }) => kind === 'roll');
    return next ? playedOut(branch, next.seat, { type: 'throwDice', prompt: next.id }) : branch;
  });
}

function oddsFound(branches, index) {
  const chanceOf = (...outcomes) =>
    chanceThat(branches, ({ state }) => outcomes.includes(state.play.ledger.at(-1).outcome));
  const [failure, mixed] = [chanceOf('failure'), chanceOf('mixed')];
  return index
    ? { failure: chanceOf('success', 'boon'), mixed, success: failure, boon: 0 }
    : { failure, mixed, success: chanceOf('success'), boon: chanceOf('boon') };
}

const closeTo = (odds) =>
  Object.fromEntries(Object.entries(odds).map(([key, chance]) => [key, expect.closeTo(chance, 9)]));

/** Each leaves a roll to be answered, by the seat that it returns. */
const SITUATIONS = {
  'a called roll'(game, chance) {
    game.narrate({
      type: 'callRoll',
      characters: [game.pip.id],
      ...anyTerms(chance),
      threshold: chance.between(2, 8),
    });
    return PIP;
  },
  'either side of an opposed roll'(game, chance) {
    const [actor, opponent] = [game.pip, game.bram].map(({ id }) => ({
      character: id,
      ...anyTerms(chance),
    }));
    game.narrate({ type: 'callOpposedRoll', actor, opponent });
    const [first, last] = chance.oneIn(2) ? [PIP, BRAM] : [BRAM, PIP];
    game.send(first, { type: 'answerCall', prompt: callOf(game, first).id });
    return last;
  },
  "a save against a foe's blow"(game, chance) {
    game.narrate({ type: 'changeSettings', changes: { gentleFights: chance.oneIn(4) } });
    game.fight().ogreAttacks({ save: chance.pick(SAVES), disadvantage: chance.oneIn(3) });
    return PIP;
  },
};

describe('the odds shown to every seat are those of the dice', () => {
  it.each(Object.keys(SITUATIONS))('for %s, though sheets change while it waits', (situation) => {
    for (let [seed, checked] = [1, 0]; checked < 16; seed++) {
      const [game, chance] = [new Cellar(seed), new SeededRandom(seed)];
      game.narrate({ type: 'setRealDice', on: chance.oneIn(3) });
      redeal(game, chance);
      const seat = SITUATIONS[situation](game, chance);
      if (chance.oneIn(2)) redeal(game, chance);
      game.woundPip(chance.between(0, 2));

      const { id, task, side } = callOf(game, seat);
      const answer = { type: 'answerCall', prompt: id };
      const [{ state: start }, offered] = [game, { items: [], point: 'starPoints' }];
      const extras = game.attempt(seat, { ...answer, ...offered }).ok ? offered : { items: [] };
      game.state = start;
      if (branchesIn(start, task, side, extras) > MOST_BRANCHES) continue;

      const found = oddsFound(playedOut(start, seat, { ...answer, ...extras }), side);
      for (const viewer of SEATS) {
        const { odds, chance: shown } = stakesOf(viewFor(start, viewer), task, side, extras);
        expect({ ...odds, shown }, `seed ${seed}, ${viewer}`).toEqual(
          closeTo({ ...found, shown: found.success + found.boon }),
        );
      }
      game.send(seat, { ...answer, ...extras });
      for (const viewer of start.campaign.realDice ? SEATS : []) {
        const asked = promptsOf(actionMatrix, viewFor(game.state, viewer)).find(
          (one) => one.seat === seat,
        );
        expect(asked.chance, `seed ${seed}, ${viewer}`).toBeCloseTo(found.success + found.boon, 9);
      }
      checked++;
    }
  });

  it("on a sheet's cells and saves, and in the dock after a tap on one", () => {
    for (let [seed, checked] = [1, 0]; checked < 16; seed++) {
      const [game, chance] = [new Cellar(seed), new SeededRandom(seed)];
      redeal(game, chance);
      game.woundPip(chance.between(0, 6));
      const [character, test] = [game.pip.id, anyTest(chance)];
      const call = { sides: [{ character, ...plainTerms(test) }] };
      if (branchesIn(game.state, call) > MOST_BRANCHES) continue;
      const found = oddsFound(playedOut(game.state, PIP, { type: 'makeRoll', character, test }), 0);
      for (const view of SEATS.map((seat) => viewFor(game.state, seat))) {
        expect(stakesOf(view, call).odds, `seed ${seed}`).toEqual(closeTo(found));
        expect(
          chanceOfSuccess(prospectOf(view.play.characters[character], plainTerms(test))),
        ).toBeCloseTo(found.success + found.boon, 9);
      }
      checked++;
    }
  });

  it.each([
    { threat: 'a threat with no save', role: 'player', chance: 0.75, goal: 'to stay in' },
    { threat: 'a mixed save', role: 'player', chance: 0.25, goal: 'to stay at no cost' },
    { threat: 'a ninth wound', role: 'player', chance: 0.75, goal: 'to stay in' },
    { threat: 'a ninth wound', role: 'foe', chance: 0.25, goal: 'to stay in' },
  ])(
    'M14 for the extra save of a $role with a d4, after $threat: $chance $goal',
    ({ threat, role, chance, goal }) => {
      const game = new Cellar();
      const { ratings, id: character } = game.pip;
      edit(game, game.pip, { role, matrix: { ...ratings, saves: { ...ratings.saves, plot: 4 } } });
      if (threat === 'a ninth wound') game.woundPip(8).fight().woundPip(1);
      else if (threat === 'a mixed save') {
        game.narrate({
          type: 'callRoll',
          characters: [character],
          test: { save: 'reflexes' },
          dire: true,
        });
        game.rollCalled(PIP, 2);
      } else game.narrate({ type: 'threaten', character });

      const { id, task } = callOf(game, PIP);
      const isReached = ({ state: { play } }) => {
        const proposed = play.tasks.find(({ kind }) => kind === 'consequence')?.proposed;
        return goal === 'to stay in'
          ? play.characters[character].out !== true && !proposed?.out
          : !proposed;
      };
      expect(
        chanceThat(playedOut(game.state, PIP, { type: 'answerCall', prompt: id }), isReached),
      ).toBe(chance);
      for (const seat of SEATS)
        expect(stakesOf(viewFor(game.state, seat), task)).toMatchObject({ chance, goal });
    },
  );
});

describe('an opposed roll', () => {
  function opposed(game) {
    game.narrate({
      type: 'callOpposedRoll',
      actor: { character: game.bram.id, test: { save: 'plot' } },
      opponent: { character: game.pip.id, test: FIDDLE_SNEAKY },
    });
    return game;
  }

  it('M9 promises the opposer no boon, even for gold', () => {
    const game = opposed(new Cellar());
    const stakes = stakesOf(game.state, callOf(game, PIP).task, 1, { items: [], point: 'gold' });
    expect(stakes).toMatchObject({ odds: { boon: 0 }, goal: 'to win' });
  });

  it('G8 shows no chance once the other side has entered its dice', () => {
    const game = new Cellar();
    game.narrate({ type: 'setRealDice', on: true });
    opposed(game);
    for (const seat of [PIP, BRAM]) game.answer(seat, { type: 'answerCall' });
    game.answer(PIP, { type: 'enterFaces', faces: [10, 1, 1] });
    expect(game.prompts).toMatchObject([{ kind: 'roll', seat: BRAM, chance: undefined }]);
  });

  it("M21 a foe's blow has the dice that the narrator was shown, with no d6 for being better placed", () => {
    const game = new Cellar();
    game.narrate({ type: 'handCharacter', character: game.bram.id, seat: NARRATOR });
    edit(game, game.bram, { role: 'foe', betterPlaced: true });
    const shown = blowOf(game.state.setup, game.bram).declared.pool;
    game.fight().ogreAttacks({ attacker: game.bram.id });
    expect([shown, game.rollCalled(PIP).sides[1].pool]).toEqual([
      [10, 10, 10],
      [10, 10, 10],
    ]);
  });
});
