import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { GOON, LEAP, Stair } from '../testing/stair.ts';
import { defencesOf, fightersNow } from './queries.ts';

const order = (game) => game.list.map(({ who }) => who.name);
const NEXT = { type: 'readAttempt' };

describe('T6 a round', () => {
  it('rolls once all have declared and the narrator accepts', () => {
    const game = new Stair().fight();
    expect(game.prompts.map(({ who }) => who)).toEqual(['Maud', 'Odo']);
    game.declare('s1', 'wound', 'Goon');
    game.narrate({ type: 'skipUndeclared', prompt: game.promptFor('s2').id });
    expect(game.state.draws).toBe(0);
    game.rule({ type: 'acceptDeclarations' });
    expect(order(game).sort()).toEqual(['Goon', 'Maud']);
  });

  it('does not accept an attempt that changed under the tap', () => {
    const game = new Stair().fight().declare('s1', 'wound', 'Goon').declare('s2', 'wound', 'Goon');
    const prompt = game.promptFor(NARRATOR).id;
    game.send('s1', { type: 'withdrawDeclaration', character: game.id('Maud') });
    game.declare('s1', 'wound', 'Odo');
    expect(game.refused({ type: 'acceptDeclarations', prompt })).toMatch(/Too late/);
  });

  it('is listed by the approach die, lowest first, scratched or not', () => {
    const game = new Stair().scratch('Odo', [], [2]).round([1, 8], [6, 2], [1, 3]);
    expect(order(game)).toEqual(['Odo', 'Goon', 'Maud']);
  });

  it('gives an attempt with no approach die one for its place alone', () => {
    const game = new Stair().fight();
    game.declare('s1', 'wound', 'Goon', { ...LEAP, actionDice: 2, approachDice: 0 });
    game.answer('s2', { type: 'sitOut' });
    game.load(1, 1, 8, 1, 1).rule({ type: 'acceptDeclarations' });
    expect(game.list[1]).toMatchObject({ place: 8, outcome: 'failure', faces: { approach: [] } });
  });

  it('breaks ties by lot', () => {
    const seeds = Array.from({ length: 60 }, (_, seed) => seed);
    const orders = seeds.map((seed) => order(new Stair(seed).round([1, 3], [1, 3], [1, 3])).join());
    expect(new Set(orders).size).toBe(6);
  });

  it('fails the attempt of someone killed earlier, with no tap', () => {
    const game = new Stair().scratch('Odo', [3, 4, 5]).round([1, 8], [6, 6], [4, 1]);
    expect(game.refusedRuling(NEXT)).toMatch(/could remove Odo/);
    game.load(6).rule({ ...NEXT, confirmed: true });
    expect(game.story().slice(-2)).toEqual([
      'Odo dies.',
      "Odo's attempt is prevented: Odo is dead.",
    ]);
    expect(game.sheet('Goon').fate).toBe(null);
  });

  it('prevents an attack on someone already down', () => {
    const game = new Stair().round([5, 1], [6, 6], [6, 5]);
    game.rule(NEXT);
    game.rule(NEXT);
    expect(game.list.map(({ reading }) => reading.kind)).toEqual(['read', 'lapsed', 'prevented']);
  });

  it('offers an earlier defence as a reason', () => {
    const game = new Stair().fight().declare('s1', 'defend', 'Odo').declare('s2', 'wound', 'Goon');
    game.load(5, 1, 1, 6, 6, 2, 1, 1, 2).rule({ type: 'acceptDeclarations' });
    expect(defencesOf(game.play.fight, game.id('Odo'))).toEqual([]);
    game.rule(NEXT);
    expect(defencesOf(game.play.fight, game.id('Odo'))).toMatchObject([{ who: { name: 'Maud' } }]);
    game.rule({ type: 'preventAttempt', reason: 'Maud defends' });
    expect(game.sheet('Odo').scratched.action).toEqual([]);
  });

  it('does not let a new wound change dice already rolled', () => {
    const game = new Stair().round([1, 8], [5, 2], [4, 1]);
    game.load(5).rule(NEXT);
    game.narrate({ type: 'rereadResult', result: game.list[1].id });
    expect([game.sheet('Odo').scratched.action, game.list[1].outcome]).toEqual([[5], 'success']);
  });

  it('takes in latecomers next time', () => {
    const game = new Stair().round([1, 1], [1, 2], [1, 3]);
    game.narrate({ type: 'addNpcs', ...GOON, name: 'Lookout' });
    expect(fightersNow(game.play)).toHaveLength(3);
    for (const command of [NEXT, NEXT, NEXT, { type: 'nextRound' }]) game.rule(command);
    expect(fightersNow(game.play)).toContain(game.sheet('Lookout'));
  });

  it('G8 waits for real dice, for the attempts and then for each wound', () => {
    const game = new Stair();
    game.narrate({ type: 'setRealDice', on: true });
    game.round([], [], []);
    game.answer('s1', { type: 'enterFaces', faces: [1, 8] });
    game.load(4, 1, 1, 1, 2).answer('s2', { type: 'enterFaces', faces: [1, 6] });
    game.rule(NEXT);
    expect(game.prompts).toMatchObject([{ seat: 's2', label: 'Wound' }]);
  });
});

describe('T9 harm in combat', () => {
  it.each([
    [[1, 1], 0],
    [[5, 1], 1],
    [[5, 5], 2],
  ])('after %j starts at %i', (faces, wounds) => {
    const game = new Stair().edit('Goon', { harmLimit: null }).round(faces, [1, 6], [1, 6]);
    game.rule(NEXT);
    expect(game.sheet('Goon').scratched.action).toHaveLength(wounds);
  });

  it.each([
    [[1, 1], { wounds: 1 }, /A failure inflicts nothing/],
    [[5, 1], { wounds: 2, stress: 1 }, /0 to 2 wounds and stress in all, not 3/],
    [[5, 5], { wounds: 1 }, /2 to 4/],
    [[5, 5], { stress: 5 }, /2 to 4/],
  ])('after %j cannot be %j', (faces, harm, reason) => {
    const game = new Stair().round(faces, [1, 6], [1, 6]);
    expect(game.refusedRuling({ ...NEXT, ...harm })).toMatch(reason);
  });

  it('G3 is reversed with the attempt, which brings back the attempt that it prevented', () => {
    const game = new Stair().round([5, 1], [1, 6], [6, 5]);
    game.rule(NEXT);
    game.narrate({ type: 'voidResult', result: game.list[0].id });
    expect(game.sheet('Goon')).toMatchObject({ fate: null, scratched: { action: [] } });
    expect(game.promptFor(NARRATOR).attempt).toBe(game.list[1].id);
  });
});

describe('G8 a round with real dice', () => {
  it.each([
    ['dies', (game) => game.edit('Odo', { fate: 'dead' })],
    ['leaves', (game) => game.narrate({ type: 'leaveFight', character: game.id('Odo') })],
  ])('stops waiting for someone who %s', (_, remove) => {
    const game = new Stair();
    game.narrate({ type: 'setRealDice', on: true });
    game.fight().declare('s1', 'wound', 'Goon').declare('s2', 'wound', 'Goon');
    game.rule({ type: 'acceptDeclarations' });
    const prompt = game.promptFor('s1').id;
    remove(game);
    game.send('s1', { type: 'enterFaces', prompt, faces: [5, 1] });
    expect(game.list.map(({ who }) => who.name).sort()).toEqual(['Goon', 'Maud']);
  });
});

describe("G3 reading an NPC's dice under another row", () => {
  const club = { name: 'club', from: 4, to: 6 };
  const parry = { ...club, name: 'parry', intent: 'defend' };

  it.each([
    ['club', [parry, club], null],
    ['parry', [club, parry], 'Goon'],
    ['leer', [club, { ...club, name: 'leer', intent: 'stress' }], 'Odo'],
  ])('aims a %s at someone who fits it', (action, rows, target) => {
    const game = new Stair().edit('Goon', { rows: { ...GOON.rows, action: rows } });
    game.round([5, 3], [5, 2], [5, 1]);
    game.narrate({ type: 'rereadResult', result: game.list[0].id, action });
    expect(game.list[0].target?.name ?? null).toBe(target);
  });
});

it("T6 moving on skips the players, and leaves the narrator's own fighters to declare", () => {
  const game = new Stair();
  game.narrate({ type: 'addNpcs', name: 'Rival', dice: { action: 10, approach: 8 } });
  game.fight().narrate({ type: 'skipUndeclared', prompt: game.promptFor('s1').id });
  expect(game.prompts).toMatchObject([{ kind: 'declare', who: 'Rival' }]);
});

it('T8 the fallen cannot be asked to roll, and neither downtime nor a new combat brings them back', () => {
  const game = new Stair().edit('Odo', { fate: 'insane' }).edit('Goon', { fate: 'dropped' });
  game.narrate({ type: 'startDowntime', count: 1, unit: 'month' });
  game.narrate({ type: 'endDowntime' });
  expect([
    game.refused({ type: 'callAttempts', characters: [game.id('Odo')], terms: LEAP }),
    game.refused({ type: 'startFight', characters: [game.id('Maud'), game.id('Goon')] }),
  ]).toEqual(['Odo is insane, and out of play.', 'Goon is down, and out of play.']);
});
