import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SETTING_IDS, settingFor, SHIPPED } from '#setting';
import { publicView } from '../assembly/autopilot.ts';
import { castOf } from '../cast/state.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { companyOf, usualLineUp } from '../fight/line-up.ts';
import { decide } from '../kernel/decide.ts';
import { namesOf } from '../kernel/names.ts';
import { promptsOf } from '../kernel/prompts.ts';
import { systems } from '../systems/registry.ts';
import { DIFFICULTIES } from './difficulty.ts';
import { narrate, stateFromSheets, withSheets } from './encounter.ts';
import { gang } from './gang.ts';
import { Sandbox } from './sandbox.ts';
import { openingFor } from './sides.ts';
import { intervalOf, playOut, Simulation } from './simulation.ts';
import { tuneEncounter } from './tuning.ts';

const exampleOf = ({ id }) =>
  JSON.parse(
    readFileSync(new URL(`../../../../examples/encounter-${id}.json`, import.meta.url), 'utf8'),
  ).sheets;
const partyOf = (system) => exampleOf(system).slice(0, 4);
const named = (id) => systems.find((system) => system.id === id);
const refusalOf = (work) => {
  try {
    work();
  } catch ({ message }) {
    return message;
  }
};

/** The same fight through the front door: schemas, prompts, audiences and copies. */
function playAtTable(system, state, chance) {
  while (system.fights.prevailed(state.play) === null) {
    for (const prompt of promptsOf(system, state)) {
      const answer = !prompt.optional && system.fights.answer(publicView(state), prompt, chance);
      if (!answer) continue;
      const command = system.commands[answer.type].answers
        ? { ...answer, prompt: prompt.id }
        : answer;
      const decision = decide(system, state, command, { actor: prompt.seat, now: 0, dice: chance });
      expect(decision.refusal).toBeUndefined();
      ({ state } = decision);
      break;
    }
  }
  return state;
}

describe.each(systems)('a forecast in $id', (system) => {
  const start = stateFromSheets(system, exampleOf(system));

  it('plays each fight exactly as a real table would', () => {
    const begun = narrate(
      system,
      start,
      openingFor(system, start.play, Object.keys(start.play.characters)),
    );
    for (let seed = 0; seed < 8; seed++) {
      const chance = new SeededRandom(seed);
      const sandbox = new Sandbox(system, begun, chance);
      playOut(sandbox, system.fights, chance);
      const real = playAtTable(system, begun, new SeededRandom(seed));
      const end = (play) => [
        play.fight.round,
        castOf(play).map((one) => [one.name, system.isOut(one), system.fights.harmOf(one)]),
      ];
      expect(end(sandbox.play)).toEqual(end(real.play));
    }
  });

  it('counts only the foes who are in the scene', () => {
    const foes = castOf(start.play).filter(({ role }) => role === 'foe');
    const foesIn = (state) =>
      namesOf(new Simulation(system, state, 1).forecast.fighters.filter((one) => !one.inParty));
    const withPresent = (state, present) =>
      narrate(system, state, { type: 'setPresent', characters: [foes[0].id], present });
    expect(foesIn(start)).toEqual(namesOf(foes));
    expect(foesIn(withPresent(start, false))).toEqual(namesOf(foes.slice(1)));

    const later = narrate(system, start, { type: 'startScene', title: 'The tower' });
    expect(usualLineUp(companyOf(system, later))).toEqual(
      castOf(start.play).filter((one) => !foes.includes(one)),
    );
    expect(refusalOf(() => foesIn(later))).toMatch(/^No foe in the scene/);
    expect(foesIn(withPresent(later, true))).toEqual([foes[0].name]);
  });

  it('repeats by seed, and leaves its start alone', () => {
    const before = JSON.stringify(start);
    const forecast = (seed) => new Simulation(system, start, seed).run(40).forecast;
    const first = forecast(7);
    expect(first).toEqual(forecast(7));
    expect(first).not.toEqual(forecast(8));
    expect(first.endings.reduce((sum, share) => sum + share)).toBeCloseTo(1);
    expect(Object.values(first.ends).reduce((sum, share) => sum + share)).toBeCloseTo(1);
    expect(JSON.stringify(start)).toBe(before);
  });

  it('refuses a fight with no foes, or with too many', () => {
    const refusalWith = (sheets) =>
      refusalOf(
        () =>
          new Simulation(
            system,
            sheets.reduce(
              (state, sheet) => withSheets(system, state, [sheet]),
              stateFromSheets(system, partyOf(system)),
            ),
            1,
          ),
      );
    expect(refusalWith([])).toMatch(/needs (someone|a foe)|nobody standing/);
    expect(refusalWith(new Array(37).fill(exampleOf(system).at(-1)))).toBe(
      'A forecast covers 40 characters, and this has 41.',
    );
  });

  it.each(SETTING_IDS)('has a bestiary and generated foes that a table accepts, in %s', (id) => {
    const { bestiary, ranks, foe, describe } = system.foes(settingFor(system.id, SHIPPED[id]));
    const made = Array.from({ length: 25 }, (_, seed) => ({
      sheets: ranks.map((rank) => foe(rank, new SeededRandom(seed))),
    }));
    for (const { sheets } of [...bestiary, ...made]) {
      expect(Object.keys(stateFromSheets(system, sheets).play.characters)).toHaveLength(
        sheets.length,
      );
      for (const sheet of sheets) expect(describe(sheet)).not.toMatch(/undefined|NaN/);
    }
  });
});

it('cuts off a fight that cannot end, as a stalemate', () => {
  const system = named('contests');
  const [wren] = partyOf(system);
  const pillow = { ...wren, baseHealth: 200, fanatic: true };
  const start = stateFromSheets(
    system,
    [pillow, { ...pillow, kind: 'foe', weapons: [] }].map((sheet) => ({ ...sheet, weapons: [] })),
  );
  expect(new Simulation(system, start, 1).run(5).forecast).toMatchObject({
    stalemates: 1,
    prevails: 0,
    loses: 0,
    ends: { rout: 0, yield: 0, flight: 0, down: 0 },
    rounds: null,
  });
});

it.each([
  ['none of a fight that mostly never ends', 32, null],
  ['no upper end to one that often does not', 28, { usual: expect.any(Number), most: null }],
])('gives as the likely length %s', (_, baseHealth, rounds) => {
  const system = named('contests');
  const stubborn = { fanatic: true, pilot: { temperament: 'reckless' } };
  const pillow = { ...partyOf(system)[0], weapons: [], armour: 0, baseHealth, ...stubborn };
  const start = stateFromSheets(system, [pillow, { ...pillow, kind: 'foe' }]);
  const { forecast } = new Simulation(system, start, 1).run(20);
  expect(forecast.stalemates).toBeGreaterThan(0.1);
  expect(forecast.stalemates).toBeLessThan(1);
  expect(forecast).toMatchObject({ rounds });
});

it('keeps the range of a sure thing within 0 and 1', () => {
  expect(intervalOf(1, 1000, 1.96)).toEqual([expect.closeTo(0.996, 3), 1]);
  expect(intervalOf(0, 1000, 1.96)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.004, 3)]);
});

describe('C17 a generated encounter', () => {
  const parties = {
    'one duellist': ['contests', ([wren]) => [wren]],
    'a frail pair': [
      'contests',
      (party) => party.slice(1, 3).map((sheet) => ({ ...sheet, baseHealth: 6 })),
    ],
    'a party of four': ['contests', (party) => party],
    'a Twin Dice pair': ['twin-dice', (party) => party.slice(2)],
    'a Twin Dice four': ['twin-dice', (party) => party],
    'a lone Action Matrix minstrel': ['action-matrix', (party) => party.slice(3)],
    'an Action Matrix four': ['action-matrix', (party) => party],
  };
  const cases = Object.keys(parties).flatMap((party) =>
    Object.keys(DIFFICULTIES).map((label) => [party, label]),
  );

  // Two labels for each party, which gives every system all four.
  const isTried = (_, index) => (index + Math.floor(index / 4)) % 2 === 0;

  it.each(cases.map((pair, seed) => [...pair, seed]).filter(isTried))(
    'for %s is as %s as promised, on dice it was not tuned with',
    (party, label, seed) => {
      const [id, pick] = parties[party];
      const system = named(id);
      const state = stateFromSheets(system, pick(partyOf(system)));
      const tuning = tuneEncounter(system, state, label, seed * 10);
      let step;
      while (!(step = tuning.next()).done);
      const { prevails } = new Simulation(
        system,
        withSheets(system, state, step.value.sheets),
        90_000 + seed,
      ).run(600);
      const [least, most] = {
        easy: [0.9, 1],
        even: [0.65, 0.85],
        hard: [0.4, 0.6],
        deadly: [0, 0.3],
      }[label];
      expect(step.value.fits).toBe(true);
      expect(prevails).toBeGreaterThanOrEqual(least);
      expect(prevails).toBeLessThanOrEqual(most);
    },
    60_000,
  );

  it('is called a gang only if its leader has followers', () => {
    const titleOf = (heads) =>
      gang({ name: 'Krell' }, { name: 'Bravo' }, heads, (foe) => foe).title;
    expect([0.6, 1, 1.2].map(titleOf)).toEqual(['Krell, alone', 'Krell, alone', "Krell's gang"]);
  });

  it('needs a party', () => {
    const system = named('contests');
    expect(
      refusalOf(() =>
        tuneEncounter(
          system,
          stateFromSheets(system, exampleOf(system).slice(4)),
          'easy',
          1,
        ).next(),
      ),
    ).toMatch(/needs a player character/);
  });
});
