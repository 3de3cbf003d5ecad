import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../../../../dice/seeded-random.ts';
import { openContest } from '../../fight/queries.ts';
import { Docks } from '../../testing/docks.ts';
import { cunning, match, mirrorFights, MIRRORS, RIVAL_BIDDING } from '../../testing/mirror.ts';
import { gameOf } from './bid-game.ts';
import { bestMix } from './matrix-game.ts';
import { mixOf } from './mix.ts';
import { dot, through } from './network.ts';
import { energyLeft } from './outlook.ts';
import { LEARNED, readingOf } from './reading.ts';

const random = new SeededRandom(1);
const listOf = (length, item) => Array.from({ length }, item);
const columnsOf = (rows) => rows[0].map((_, at) => rows.map((row) => row[at]));
const sumOf = (list) => list.reduce((sum, one) => sum + one);

describe('a matrix game', () => {
  it('is solved so that neither side could gain by any other choice, ties and all', () => {
    const assured = (gains) => {
      const mix = bestMix(gains);
      expect(sumOf(mix)).toBeCloseTo(1, 9);
      return Math.min(...columnsOf(gains).map((column) => dot(column, mix)));
    };
    for (let game = 0; game < 400; game++) {
      const [rows, columns] = [random.between(1, 14), random.between(1, 14)];
      const most = random.pick([1, 3, 1000]);
      const gains = listOf(rows, () => listOf(columns, () => random.between(0, most) / most));
      const losses = columnsOf(gains).map((column) => column.map((gain) => -gain));
      expect(assured(gains)).toBeCloseTo(-assured(losses), 7);
    }
  });
});

it('a layer weighs each input into each output', () => {
  const rows = listOf(5, () => listOf(16, () => random.between(-9, 9)));
  const inputs = [2, 0, -1, 0, 3];
  expect(through(Float64Array.from(rows.flat()), inputs)).toEqual(
    columnsOf(rows).map((column) => dot(column, inputs)),
  );
});

describe('C17 a cunning bidder', () => {
  /** Bram dodges Orla's arrow, on level dice. */
  function dodging(sheets = {}) {
    const game = new Docks().begin();
    for (const [name, fields] of Object.entries(sheets)) game.edit(name, fields);
    return game.arrowAndDodge(3, 3);
  }
  const gameIn = ({ state }, role = 'contester') => gameOf(readingOf(state), role);
  const meanBid = (game) => dot(mixOf(game), game.own.bids);

  it('has a weight for all that it reads', () => {
    const appraisal = readingOf(dodging().state).after.actor;
    const { sides, overall } = appraisal.signs;
    const [first, ...rest] = LEARNED;
    const outputs = rest.reduce(
      (inputs, { length }) => length / inputs,
      (sides.length * first.length) / sides[0][0].length + overall.length,
    );
    expect(outputs).toBe(appraisal.termsOf(0, 0).length);
  });

  it('foresees who stands where when a chain goes on to its next contest', () => {
    const healthsOf = (members) => members.map(({ id, health }) => [id, health]).sort();
    let [step, bids, foreseen, checked] = [0, {}, undefined, 0];
    const watching = (view, asked, dice) => {
      const { steps, fight, characters } = view.play;
      if (steps !== step && foreseen?.linksLeft && foreseen.chain === fight.chain.id) {
        const standing = Object.values(characters).filter(
          ({ id, health }) => health && !fight.fighters[id].withdrawn,
        );
        const members = [...foreseen.actor.members, ...foreseen.contester.members];
        expect(healthsOf(members)).toEqual(healthsOf(standing));
        expect(openContest(fight).link).toBe(foreseen.linksLeft - 1);
        checked++;
      }
      if (steps !== step) [step, bids, foreseen] = [steps, {}, undefined];
      bids[asked.role] = Math.min(1, cunning(view, asked, dice));
      const { lead, after, actor, contester } = readingOf(view);
      const [bid = actor.energy && NaN, against = contester.energy && NaN] = [
        bids.actor,
        bids.contester,
      ];
      if (!Number.isNaN(bid + against)) {
        const { outlook } = after[against <= bid + lead ? 'actor' : 'contester'];
        foreseen = { ...outlook, chain: fight.chain.id };
      }
      return bids[asked.role];
    };
    const fanatics = MIRRORS['4 v 4'].map((sheet) => ({ ...sheet, fanatic: true }));
    match([fanatics, fanatics], [watching, watching], { kind: 'fight' }, 1).run(10);
    expect(checked).toBeGreaterThan(50);
  });

  it('foresees wards, mending and drains as the rules apply them', () => {
    /** Wren, if Orla's action were aimed at her and had these effects, and Bram failed to stop it. */
    const wrenAfter = (effects, sheet, warded = false) => {
      const game = dodging({ Wren: sheet });
      const state = structuredClone(game.state);
      const { chain, fighters } = state.play.fight;
      const id = game.id('Wren');
      fighters[id].warded = warded;
      Object.assign(chain.links[0], { target: { id, name: 'Wren' }, damage: 0 }, effects);
      const { members } = readingOf(state).after.actor.outlook.contester;
      return members.find((one) => one.id === id);
    };
    expect(wrenAfter({ damage: 4 }, { health: 6 }).health).toBe(2);
    expect(wrenAfter({ damage: 4 }, { health: 6 }, true).health).toBe(6);

    const mending = { healing: 5, hostile: false };
    expect(wrenAfter(mending, { health: 0 }).health).toBe(5);
    const mended = wrenAfter(mending, { health: 9 });
    expect(mended.health).toBe(mended.fullHealth);

    const drained = wrenAfter({ drain: 3 }, { energy: 6 });
    expect([0, 2, 4, 6].map((bid) => energyLeft(drained, bid))).toEqual([3, 1, 1, 0]);
  });

  it('holds energy dear when short of it', () => {
    const duel = (energy) => {
      const game = new Docks().begin(['Orla', 'Bram']);
      game.edit('Bram', { energy });
      const { actor } = readingOf(game.arrowAndDodge(3, 3).state).after;
      const logOdds = (against) => Math.log(1 / actor.chanceOf(0, against) - 1);
      return logOdds(0) - logOdds(1);
    };
    expect(duel(12)).toBeGreaterThan(0);
    expect(duel(3)).toBeGreaterThan(1.3 * duel(12));
  });

  it('bids more against a blow that would fell it', () => {
    const felling = meanBid(gameIn(dodging({ Bram: { health: 4 } })));
    expect(felling).toBeGreaterThan(meanBid(gameIn(dodging())) + 1);
  });

  it("keeps its party's last point, however hopeless things look", () => {
    const spent = { energy: 0, health: 1 };
    const sheets = {
      Bram: { energy: 2, health: 1 },
      Orla: { energy: 2 },
      Wren: spent,
      Ilse: spent,
    };
    const game = gameIn(dodging(sheets));
    expect(game.own.bids).toEqual([0, 1, 2]);
    expect(mixOf(game)[2]).toBeCloseTo(0, 9);
  });

  it('spends it on a last blow, unless a ward or a third party would outlast that', () => {
    const lastBlow = (sides, warded = false) => {
      const game = new Docks().begin(sides.flat(), {}, sides);
      for (const name of ['Orla', 'Bram']) game.edit(name, { energy: 2, health: 1 });
      game.act('Orla', 'longbow', 'Bram').load(3, 3).interrupt('Bram', 'longbow').letItHappen();
      const state = structuredClone(game.state);
      state.play.fight.fighters[game.id('Orla')].warded = warded;
      return meanBid(gameIn({ state }));
    };
    expect(lastBlow([['Orla'], ['Bram']])).toBeCloseTo(2);
    expect(lastBlow([['Orla'], ['Bram']], true)).toBeLessThanOrEqual(1);
    expect(lastBlow([['Orla'], ['Bram'], ['Wren']])).toBeLessThanOrEqual(1);
  });

  it('reads the table afresh when a sheet changes, and not when a bid is sealed', () => {
    const game = dodging();
    const first = readingOf(game.state);
    expect(readingOf(game.bid('Orla', 2).state)).toBe(first);
    game.edit('Wren', { health: 1 });
    expect(readingOf(game.state).after.actor.chanceOf(0, 0)).toBeGreaterThan(
      first.after.actor.chanceOf(0, 0),
    );
  });

  it.each([
    [
      'a teammate',
      (game) => game.begin().act('Orla', 'longbow', 'Bram').interrupt('Gull', 'shove'),
    ],
    [
      'one of three parties',
      (game) =>
        game
          .begin(undefined, {}, [
            ['Wren', 'Bram'],
            ['Orla', 'Gull'],
            ['Krell', 'Ilse'],
          ])
          .act('Orla', 'longbow', 'Bram')
          .interrupt('Krell', 'maul')
          .interrupt('Bram', 'shove'),
    ],
    [
      'a giant',
      (game) => {
        game.edit('Orla', { baseHealth: 200, armour: 20, baseEnergy: 40 });
        game.edit('Bram', { baseEnergy: 40 });
        return game.begin().act('Orla', 'longbow', 'Bram').interrupt('Bram', 'maul');
      },
    ],
  ])('has a whole mix for each side in a contest with %s', (_, arrange) => {
    const game = arrange(new Docks()).load(3, 3).letItHappen();
    for (const role of ['actor', 'contester'])
      expect(sumOf(mixOf(gameIn(game, role)))).toBeCloseTo(1, 9);
  });

  it('learns of a bid only when it opens', () => {
    const game = new Docks().begin().arrowAndDodge(5, 3).bid('Orla', 2);
    expect(game.play.fight.shown).toEqual([]);
    expect(game.bid('Bram', 4).play.fight.shown).toMatchObject([
      { bid: 2, lead: 1, energy: 12 },
      { bid: 4, lead: -2, energy: 12 },
    ]);
  });

  describe('that has seen bids', () => {
    const game = gameIn(dodging({ Bram: { health: 4 } }));
    const after = (bids, { party } = game.rival) => {
      const shown = bids.map((bid, at) => ({
        party,
        bid,
        lead: at % 2 ? -3 : 0,
        energy: 12,
        rivalEnergy: 12,
      }));
      return mixOf({ ...game, shown });
    };

    it('does better against a habit than the equilibrium would', () => {
      const against = columnsOf(game.chances)[game.rival.bids.indexOf(3)];
      const gain = dot(after([3, 3, 3, 3]), against) - dot(bestMix(game.chances), against);
      expect(gain).toBeGreaterThan(0.005);
    });

    it('keeps to the equilibrium on one bid, a broken habit or the habit of another party', () => {
      for (const mix of [after([1]), after([8, 3, 3, 3, 3]), after([3, 3, 3, 3], game.own)])
        expect(mix).toEqual(bestMix(game.chances));
    });
  });

  it.each([
    ['reckless', '1 v 1', 800],
    ['enough+1', '2 v 2', 200],
    ['just-enough', '4 v 4', 60],
  ])(
    'beats %s bids at %s',
    (rival, size, fights) => {
      expect(mirrorFights(MIRRORS[size], RIVAL_BIDDING[rival], fights)).toBeGreaterThan(0.5);
    },
    30_000,
  );
});
