// What each seat is shown, held to what the rules do with every way that the dice can fall.
import { expect, it } from 'vitest';
import { SeededRandom } from '../../dice/seeded-random.ts';
import { viewFor } from '../../kernel/audience.ts';
import { promptsOf } from '../../kernel/prompts.ts';
import { chanceThat, everyOutcome } from '../../testing/enumeration.ts';
import { NARRATOR } from '../../testing/game.ts';
import { randomMove } from '../../testing/random-moves.ts';
import { ATTRIBUTES, isDown } from './character/character.ts';
import { weaponsOf } from './character/weapons.ts';
import { DIFFICULTIES } from './checks/dice.ts';
import { checkChance, opponentOf, totalOf } from './checks/outcomes.ts';
import { openContest, presetsFor, runningContest } from './fight/queries.ts';
import { contestChance, interruptChance, rerollChances, worthOfBid } from './prospects.ts';
import { contests } from './system.ts';
import { Docks } from './testing/docks.ts';
import { randomPlayer } from './testing/random-player.ts';

// With real dice for everyone each throw waits to be made, so the next round's dice stay out of the count.
const patient = { ...contests, hasOwnDice: () => true };
const branchOf = (state) => ({
  chance: 1,
  state: { ...state, campaign: { ...state.campaign, realDice: true } },
  commits: [],
});
const send = (branch, command) => everyOutcome(patient, branch, NARRATOR, command);
const eventIn = ({ commits }, type) =>
  commits.flatMap(({ events }) => events).find(([, event]) => event.type === type)?.[1];

/** Plays on until an event: dice are thrown, nobody interrupts or rerolls, and all bids are 0. */
function playUntil(branches, type, isPart = ({ called }) => !called) {
  return branches.flatMap((branch) => {
    if (eventIn(branch, type)) return branch;
    const { id, kind } = promptsOf(patient, branch.state).find(
      (one) => !one.optional && isPart(one),
    );
    const next = send(branch, { type: kind === 'roll' ? 'throwDice' : 'moveOn', prompt: id });
    return playUntil(next, type, isPart);
  });
}

function chanceOfResult(branches, roll, character) {
  const outcomes = playUntil(branches, 'resultRecorded', (prompt) => prompt.roll === roll);
  return chanceThat(outcomes, (branch) => {
    const { result } = eventIn(branch, 'resultRecorded');
    return result.success ?? result[result.winner].who.id === character;
  });
}

function chanceWhenCalled(state, command, character) {
  const [called] = send(branchOf(state), command);
  return chanceOfResult([called], called.state.rolls.at(-1).id, character);
}

const able = ({ play }) =>
  Object.values(play.characters).filter((one) => !isDown(one) && !one.obstacle);
const ofKind = (state, kind) => promptsOf(contests, state).find((prompt) => prompt.kind === kind);
const rollButton = (kind) => (state) => {
  const roll = state.rolls.find(({ purpose }) => purpose.kind === kind);
  const prompt = roll && promptsOf(contests, state).find((one) => one.roll === roll.id);
  if (!prompt) return null;
  const shown = (view) => promptsOf(contests, view).find(({ id }) => id === prompt.id).chance;
  if (kind !== 'linkCheck')
    return [shown, chanceOfResult([branchOf(state)], roll.id, prompt.character)];
  const outcomes = send(branchOf(state), { type: 'throwDice', prompt: prompt.id });
  return [
    shown,
    chanceThat(outcomes, (branch) => eventIn(branch, 'linkSettled').fate === 'succeeded'),
  ];
};

/** Each gives what a screen works out from its view and what really happens, or null if it is not on show. */
const FIGURES = {
  'the roll button of a check': rollButton('check'),
  'the roll button of a simple contest': rollButton('simpleContest'),
  "the roll button of an action's check": rollButton('linkCheck'),

  'a check about to be called'(state, random) {
    if (!able(state).length || state.rolls.length > 5 || !random.oneIn(20)) return null;
    const [{ id }, attribute, difficulty] = [able(state), ATTRIBUTES, DIFFICULTIES].map((all) =>
      random.pick(all),
    );
    return [
      ({ play }) => checkChance(play.characters[id].attributes[attribute], difficulty),
      chanceWhenCalled(state, { type: 'callCheck', characters: [id], attribute, difficulty }, id),
    ];
  },

  'a simple contest about to be called'(state, random) {
    if (able(state).length < 2 || runningContest(state.play) || !random.oneIn(8)) return null;
    const [actor, contester] = [0, 1].map(() => ({
      character: random.pick(able(state)).id,
      attribute: random.pick(ATTRIBUTES),
    }));
    if (actor.character === contester.character) return null;
    return [
      ({ play }) => contestChance(play, actor, contester),
      chanceWhenCalled(state, { type: 'callSimpleContest', actor, contester }, actor.character),
    ];
  },

  'a way to interrupt'(state, random) {
    const prompt = ofKind(state, 'claim');
    if (!prompt || !random.oneIn(3)) return null;
    const { character } = prompt;
    const move = random.pick([
      {
        kind: 'attack',
        weapon: random.pick(weaponsOf(state.setup.weapons, state.play.characters[character])).id,
      },
      { kind: 'preset', preset: presetsFor(state.play.fight, character, 'claim')[0] },
      { kind: 'own', attribute: random.pick(ATTRIBUTES) },
    ]);
    const outcomes = playUntil(
      send(branchOf(state), { type: 'act', prompt: prompt.id, move }),
      'bidsRevealed',
    );
    return [
      (view) => interruptChance(view, character, move),
      chanceThat(
        outcomes,
        (branch) => eventIn(branch, 'bidsRevealed').contest.winner === 'contester',
      ),
    ];
  },

  'a reroll'(state, random) {
    const prompt = ofKind(state, 'support');
    if (!prompt) return null;
    const [way, sign] = random.pick([
      ['better', 1],
      ['worse', -1],
    ]);
    const sideIn = ({ play }) => openContest(play.fight)[prompt.role];
    const asked = send(branchOf(state), { type: 'useSupport', prompt: prompt.id, reroll: true });
    const gain = (branch) => totalOf(eventIn(branch, 'supportUsed').side) - totalOf(sideIn(state));
    return [
      (view) => rerollChances(sideIn(view))[way],
      chanceThat(playUntil(asked, 'supportUsed'), (branch) => Math.sign(gain(branch)) === sign),
    ];
  },

  'the share of opposing bids that a bid beats'(state, random) {
    const prompt = ofKind(state, 'bid');
    if (!prompt || state.play.fight.step.sealed.length) return null;
    const [amount, { role }] = [random.between(0, prompt.most), prompt];
    const [sealed] = send(branchOf(state), { type: 'sealBid', prompt: prompt.id, amount });
    const count = state.play.fight.step.energy[opponentOf(role)] + 1;
    const against = (amount) =>
      count > 1
        ? send(sealed, { type: 'sealBid', prompt: ofKind(sealed.state, 'bid').id, amount })
        : sealed;
    const outcomes = Array.from({ length: count }, (_, bid) => against(bid)).flat();
    return [
      ({ play }) => {
        const worth = worthOfBid(play, role, amount);
        return { certain: 1, loses: 0 }[worth] ?? (worth + 1) / count;
      },
      chanceThat(outcomes, (branch) => eventIn(branch, 'bidsRevealed').contest.winner === role) /
        count,
    ];
  },
};

/** What random play seldom does: calls for rolls, and edits to those whose dice are due or out. */
function disturbance({ play, rolls }, random) {
  const rolling = rolls.flatMap(({ throws }) => throws.map(({ character }) => character));
  const acting = play.fight?.chain?.links.map(({ actor }) => actor.id) ?? [];
  const someone = (ids = Object.keys(play.characters)) => random.pick([...ids, 'c0']);
  const [attribute, difficulty] = [random.pick(ATTRIBUTES), random.pick(DIFFICULTIES)];
  const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, random.between(1, 6)]));
  const characters = [someone([...rolling, ...acting])];
  const edit = (edits) => ({ type: 'editCharacters', characters, edits });
  const contender = () => ({ character: someone(), attribute });
  return random.pick([
    edit({ attributes }),
    edit(random.pick([{ supported: true }, { taunted: true }, { role: 'player' }])),
    runningContest(play)
      ? { type: 'amendLink', chain: play.fight.chain?.id, link: 0, ruling: { check: difficulty } }
      : { type: 'callSimpleContest', actor: contender(), contester: contender() },
    { type: 'callCheck', characters: [someone()], attribute, difficulty },
  ]);
}

it('shows every seat the odds that the rules give', () => {
  const counts = Object.fromEntries(Object.keys(FIGURES).map((figure) => [figure, 0]));
  for (let seed = 1; seed <= 8; seed++) {
    const [game, random] = [new Docks(), new SeededRandom(seed)];
    game.send(NARRATOR, { type: 'setRealDice', on: seed > 2 });
    for (let step = 0; step < 250; step++) {
      if (step < 20 || random.oneIn(4)) game.attempt(NARRATOR, disturbance(game.state, random));
      else game.attempt(...randomMove(contests, randomPlayer, game.state, random)[0]);
      const { state } = game;
      const where = `seed ${seed}, step ${step}`;

      const { actor, contester } = (state.play.fight && openContest(state.play.fight)) ?? {};
      for (const { who, attribute, score } of actor ? [actor, contester] : [])
        expect(score, `${where}: the dice that are out`).toBe(
          state.play.characters[who.id].attributes[attribute],
        );

      for (const [figure, find] of Object.entries(FIGURES)) {
        const [shown, real] = find(state, random) ?? [];
        if (!shown) continue;
        counts[figure]++;
        for (const seat of Object.keys(state.campaign.seats))
          expect(shown(viewFor(state, seat)), `${where}: ${figure}, to ${seat}`).toBeCloseTo(
            real,
            10,
          );
      }
    }
  }
  for (const [figure, count] of Object.entries(counts)) expect(count, figure).toBeGreaterThan(5);
}, 120_000);
