import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { publicView } from '../../../assembly/autopilot.ts';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { stateFromSheets } from '../../../forecast/encounter.ts';
import { openingFor } from '../../../forecast/sides.ts';
import { Simulation } from '../../../forecast/simulation.ts';
import { AUTOPILOT } from '../../../kernel/state.ts';
import { CONTESTS } from '../fight/presets.ts';
import { contests } from '../system.ts';
import { Docks } from '../testing/docks.ts';
import { usualFoes } from '../fight/usual-foes.ts';
import { defeatOf, departureOf } from '../wording.ts';
import { autopilot } from './policy.ts';

const pilot = (game, names, fields = {}) =>
  game.narrate({ type: 'setAutopilot', characters: names.map(game.id), on: true, ...fields });
const answerFor = (game, name) =>
  autopilot.answer(publicView(game.state), game.promptOf(name), new SeededRandom(1));
const planOf = (game, name) => {
  const { type, move } = answerFor(game, name);
  return move?.preset ?? move?.kind ?? type;
};
const obey = (game, name) => game.answer(AUTOPILOT, answerFor(game, name));

/** Orla is about to act. She leads, Gull is down and Krell nearly so. */
function beaten(temperament = 'cunning') {
  const game = new Docks().begin();
  pilot(game, ['Orla', 'Krell', 'Gull'], { temperament });
  game.edit('Gull', { health: 0 });
  game.edit('Krell', { health: 2 });
  return game;
}

describe('C30 morale', () => {
  it('has a cunning leader yield for a beaten side, and says so', () => {
    const game = beaten();
    obey(game, 'Orla');
    expect(game.contest.outcome).toEqual({ winner: 'p1', by: 'concession' });
    expect(game.story().join('\n')).toContain('Orla yields for Smugglers.');
    expect(defeatOf(game.contest, game.contest.parties[1])).toBe('yielded');
    expect(
      ['Krell', 'Gull', 'Wren'].map((name) => departureOf(game.play, game.sheet(name))),
    ).toEqual(['yielded', undefined, undefined]);
    game.undo();
    expect(game.contest.parties[1]).toEqual({ id: 'p2', name: 'Smugglers' });
  });

  it('has the last of them flee, and says so', () => {
    const game = beaten();
    game.edit('Krell', { health: 0 });
    obey(game, 'Orla');
    game.letItHappen();
    expect(game.story().join('\n')).toMatch(/Orla flees\.[^]*Smugglers fled\./);
    expect(contests.fights.endOf(game.play)).toBe('flight');
    expect(departureOf(game.play, game.sheet('Orla'))).toBe('fled');
    expect(usualFoes(game.play, [game.sheet('Orla')])).toEqual([]);
  });

  it('has the cautious run, and the reckless first spend all they have', () => {
    expect(planOf(beaten('cautious'), 'Orla')).toBe('withdraw');
    const game = beaten('reckless');
    game.edit('Krell', { health: 0 });
    expect(planOf(game, 'Orla')).toBe('attack');
    obey(game, 'Orla');
    game.interrupt('Bram', 'dodge').load(3, 3).letItHappen();
    obey(game, 'Orla');
    game.bid('Bram', 0);
    expect(contests.fights.endOf(game.play)).toBe('rout');
  });

  it('holds while a side is unhurt, however outnumbered, and returns with healing', () => {
    const alone = new Docks().begin(['Orla', 'Bram', 'Ilse', 'Wren']);
    expect(planOf(alone, 'Orla')).toBe('attack');
    const game = beaten();
    game.edit('Gull', { health: 12 });
    expect(planOf(game, 'Orla')).toBe('attack');
  });

  it('lets a hurt follower slip away from a side that fights on', () => {
    const game = new Docks().begin();
    pilot(game, ['Orla'], { temperament: 'cautious' });
    game.edit('Krell', { baseHealth: 13 });
    game.edit('Orla', { health: 7 });
    expect(planOf(game, 'Orla')).toBe('attack');
    game.edit('Orla', { health: 6 });
    expect(planOf(game, 'Orla')).toBe('withdraw');
  });

  it('is nothing to a fanatic, for whom nobody yields', () => {
    const game = beaten();
    game.edit('Orla', { fanatic: true });
    expect(planOf(game, 'Orla')).toBe('attack');
    game.edit('Orla', { fanatic: false });
    expect(planOf(game, 'Orla')).toBe('yieldContest');
    game.edit('Krell', { fanatic: true });
    expect(planOf(game, 'Orla')).toBe('withdraw');
  });

  it('does not yield for a foe whom the narrator plays', () => {
    const game = beaten();
    pilot(game, ['Krell'], { on: false });
    expect(planOf(game, 'Orla')).toBe('withdraw');
  });

  it.each(['Wren', 'Orla'])('never takes %s out of a party with a player in it', (first) => {
    const acting = [first, ...['Wren', 'Orla', 'Krell', 'Gull'].filter((name) => name !== first)];
    const game = new Docks().begin(acting, {}, [
      ['Wren', 'Orla'],
      ['Krell', 'Gull'],
    ]);
    pilot(game, ['Orla']);
    for (const name of ['Wren', 'Orla']) game.edit(name, { health: 1 });
    expect(planOf(game, first)).toBe('attack');
    const prompt = game.promptOf(first).id;
    expect(game.refusal(AUTOPILOT, { type: 'yieldContest', prompt }).code).toBe('forbidden');
  });
});

describe('C30 the example encounter', () => {
  const file = new URL('../../../../../../examples/encounter-contests.json', import.meta.url);
  const { sheets } = JSON.parse(readFileSync(file, 'utf8'));
  function forecast(terms, changes = {}) {
    const start = stateFromSheets(
      contests,
      sheets.map((sheet) => ({ ...sheet, ...changes })),
    );
    const opening = openingFor(contests, start.play, Object.keys(start.play.characters));
    return new Simulation(contests, start, 1, { ...opening, ...terms }).run(60).forecast;
  }

  it('is short and leaves losers standing, unless they are fanatics', () => {
    const { rounds, ends } = forecast({});
    expect(rounds.usual).toBeLessThanOrEqual(5);
    expect(ends.down).toBeLessThan(0.1);
    expect(forecast({}, { fanatic: true }).ends).toMatchObject({ yield: 0, flight: 0 });
  });

  it.each(Object.keys(CONTESTS))('ends as a %s, with or without pressure', (kind) => {
    expect([forecast({ kind }).stalemates, forecast({ kind, pressure: 0 }).stalemates]).toEqual([
      0, 0,
    ]);
  });
});

it('C8 a proposal that nobody answers costs the richest of the other side', () => {
  const game = new Docks().begin(undefined, { kind: 'negotiation' });
  game.edit('Bram', { energy: 14 });
  game.act('Orla', 'propose').letItHappen();
  expect(['Wren', 'Bram', 'Orla'].map((name) => game.entrant(name).energy)).toEqual([12, 11, 12]);
});
