import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../../dice/seeded-random.ts';
import { SHARED_SCREEN, viewFor } from '../../kernel/audience.ts';
import { promptsOf } from '../../kernel/prompts.ts';
import { chanceThat, everyOutcome } from '../../testing/enumeration.ts';
import { NARRATOR } from '../../testing/game.ts';
import { ACTIONS, APPROACHES, DICE, facesOf, KINDS, twin } from './character/character.ts';
import { oddsOf, OUTCOMES, prospectOf } from './checks/outcomes.ts';
import { prospectAwaited } from './fight/queries.ts';
import { blowOfRereading, peril, ruledOn } from './harm/risks.ts';
import { twinDice } from './system.ts';
import { GOON, LEAP, Stair } from './testing/stair.ts';

const SEATS = [NARRATOR, 's1', 's2', SHARED_SCREEN];
const viewsOf = ({ state }) => SEATS.map((seat) => viewFor(state, seat));
const seeds = (count) =>
  facesOf(count).map((seed) => [new Stair(seed), new SeededRandom(seed), `seed ${seed}`]);

/** The 6 is spared, so that they stay on their feet. */
function resheet(game, name, chance) {
  const sides = twin(() => chance.pick(DICE));
  const scratched = twin((kind) =>
    facesOf(sides[kind]).filter((face) => face !== 6 && chance.oneIn(2)),
  );
  game.edit(name, { dice: sides, scratched });
}

function anyTerms(chance, most) {
  const count = chance.between(2, most);
  const actionDice = chance.between(0, count);
  const pair = { action: chance.pick(ACTIONS), approach: chance.pick(APPROACHES) };
  return { ...pair, actionDice, approachDice: count - actionDice, harder: chance.oneIn(2) };
}

function oddsFound(game, seat, command) {
  const branches = everyOutcome(twinDice, game.state, seat, command);
  const outcomeIn = ({ state }) =>
    state.play.ledger.findLast(({ who }) => who.name === 'Maud').outcome;
  return Object.fromEntries(
    OUTCOMES.map((outcome) => [
      outcome,
      chanceThat(branches, (branch) => outcomeIn(branch) === outcome),
    ]),
  );
}
const closeTo = (odds) =>
  Object.fromEntries(OUTCOMES.map((outcome) => [outcome, expect.closeTo(odds[outcome], 9)]));

function expectOddsOfThrow(game, where) {
  const found = oddsFound(game, 's1', { type: 'throwDice', prompt: game.promptFor('s1').id });
  for (const view of viewsOf(game)) {
    expect(oddsOf(prospectAwaited(view, game.id('Maud'), view.rolls[0])), where).toEqual(
      closeTo(found),
    );
    expect(promptsOf(twinDice, view)[0].chance, where).toBeCloseTo(1 - found.failure, 9);
  }
}

/** Throws the real dice of harm one by one. A face that must be rolled again changes nothing, so the others share its chance. */
function chanceOfFalling(state, character) {
  const asked = promptsOf(twinDice, state).find(({ kind }) => kind === 'roll');
  if (!asked) return Number(state.play.characters[character].fate !== null);
  const taken = everyOutcome(twinDice, state, asked.seat, {
    type: 'throwDice',
    prompt: asked.id,
  }).filter(({ commits }) => commits[0].events.some(([, { type }]) => type === 'faceScratched'));
  return (
    taken.reduce((sum, branch) => sum + chanceOfFalling(branch.state, character), 0) / taken.length
  );
}

describe('the odds shown to every seat are those of the dice', () => {
  it('for an attempt that a player rolls at once', () => {
    for (const [game, chance, where] of seeds(12)) {
      resheet(game, 'Maud', chance);
      game.narrate({ type: 'setPlayersRollAtOnce', on: true });
      const [character, terms] = [game.id('Maud'), anyTerms(chance, 2)];
      const found = oddsFound(game, 's1', { type: 'suggestAttempt', character, terms });
      for (const { play } of viewsOf(game))
        expect(oddsOf(prospectOf(play.characters[character], terms)), where).toEqual(
          closeTo(found),
        );
    }
  });

  it('for a called attempt, though the sheet changes while it waits', () => {
    for (const [game, chance, where] of seeds(12)) {
      game.narrate({
        type: 'callAttempts',
        characters: [game.id('Maud')],
        terms: anyTerms(chance, 3),
      });
      resheet(game, 'Maud', chance);
      expectOddsOfThrow(game, where);
    }
  });

  it('for real dice in a combat, though the sheet changes while they are in the hand', () => {
    for (const [game, chance, where] of seeds(10)) {
      game.narrate({ type: 'setRealDice', on: true });
      game.narrate({ type: 'startFight', characters: [game.id('Maud'), game.id('Odo')] });
      game.declare('s1', 'wound', 'Odo', anyTerms(chance, 2)).answer('s2', { type: 'sitOut' });
      game.rule({ type: 'acceptDeclarations' });
      resheet(game, 'Maud', chance);
      expectOddsOfThrow(game, where);
    }
  });

  it('T9 for harm that could be fatal, with more still to be rolled', () => {
    let uncertain = 0;
    for (const [game, chance, where] of seeds(24)) {
      const worn = () => facesOf(5).filter((face) => !chance.oneIn(face > 2 ? 4 : 2));
      game.scratch('Odo', worn(), worn());
      game.narrate({ type: 'setRealDice', on: true });
      const harm = { type: 'giveHarm', character: game.id('Odo'), confirmed: true };
      if (chance.oneIn(2)) game.narrate({ ...harm, wounds: 1 });
      const amount = { action: chance.between(1, 2), approach: chance.between(0, 1) };
      const shown = viewsOf(game).map((view) =>
        peril(view, { target: view.play.characters[harm.character], amount }),
      );
      game.narrate({ ...harm, wounds: amount.action, stress: amount.approach });
      const found = chanceOfFalling(game.state, harm.character);
      expect(shown, where).toEqual(SEATS.map(() => expect.closeTo(found, 9)));
      uncertain += Number(found > 0 && found < 1);
    }
    expect(uncertain).toBeGreaterThan(8);
  });

  it('T9 for the harm that a corrected attempt deals anew', () => {
    let risky = 0;
    for (const [game, chance, where] of seeds(24)) {
      const odo = game.scratch('Odo', [3, 4].slice(chance.between(0, 1))).id('Odo');
      game
        .round([4, 5], [1, 6], [1, 6])
        .rule({ type: 'readAttempt', target: odo, wounds: chance.between(0, 2), confirmed: true });
      game.narrate({ type: 'endFight' });
      if (chance.oneIn(3))
        game.edit('Odo', { scratched: { action: [1, 2, 3], approach: [] }, fate: null });
      game.narrate({ type: 'setRealDice', on: true });

      const [before] = game.play.ledger;
      const rows = { action: { name: 'engage', from: 3, to: 6 }, approach: before.approach.row };
      const [view] = viewsOf(game);
      const shown = peril(view, blowOfRereading(view.play, before, ruledOn(before, rows)));
      game.narrate({ type: 'rereadResult', result: before.id, action: 'engage', confirmed: shown });
      expect(shown, where).toBeCloseTo(chanceOfFalling(game.state, odo), 9);
      risky += Number(shown > 0);
    }
    expect(risky).toBeGreaterThan(4);
  });
});

describe('what is shown beforehand', () => {
  it('T9 consent to one risk is not consent to a greater', () => {
    const game = new Stair().scratch('Odo', [3, 4, 5]);
    const harm = { type: 'giveHarm', character: game.id('Odo'), wounds: 1, confirmed: 1 / 3 };
    game.scratch('Odo', [1, 2, 3, 4, 5]);
    expect(game.refused(harm)).toBe('The risk to Odo has risen. Confirm it again.');
    game.scratch('Odo', [3, 4, 5]).load(1).narrate(harm);
    expect(game.sheet('Odo').scratched.action).toEqual([3, 4, 5, 1]);
  });

  it("T9 asks first for a player's character who has changed sides", () => {
    const game = new Stair().scratch('Odo', [3, 4, 5]).edit('Odo', { role: 'foe' });
    expect(game.refused({ type: 'giveHarm', character: game.id('Odo'), wounds: 1 })).toMatch(
      /Confirm it first/,
    );
  });

  it("T10 players lose sight of an NPC's rows when its table is edited, and a correction does not bring them back", () => {
    const game = new Stair();
    const roll = () =>
      game
        .load(1, 1, 1, 1)
        .narrate({ type: 'callAttempts', characters: [game.id('Goon')], terms: LEAP });
    const seen = () =>
      KINDS.flatMap(
        (kind) => viewFor(game.state, 's1').play.characters[game.id('Goon')].shown[kind],
      );
    roll();
    expect(seen()).toMatchObject([{ name: 'club', from: 4 }, { name: 'mean' }]);
    game.edit('Goon', { rows: { ...GOON.rows, action: [{ name: 'club', from: 2, to: 6 }] } });
    game.narrate({ type: 'rereadResult', result: game.play.ledger[0].id, harder: true });
    expect(seen()).toEqual([]);
    roll();
    expect(seen()).toMatchObject([{ name: 'club', from: 2 }, { name: 'mean' }]);
  });
});
