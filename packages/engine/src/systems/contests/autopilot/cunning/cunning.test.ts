import { describe, expect, it } from 'vitest';
import { Docks } from '../../testing/docks.ts';
import { mirrorFights, MIRRORS, RIVAL_BIDDING } from '../../testing/mirror.ts';
import { mixedBid } from './bid-game.ts';
import { costsOf, equilibriumOf, LEARNED, mixOf } from './mix.ts';
import { readingOf, SIGNS, SITUATIONS } from './reading.ts';

const meanOf = (mix, of = (bid) => bid) =>
  mix.reduce((sum, share, bid) => sum + share * of(bid), 0);

describe('the bid game', () => {
  it('leaves nothing to gain by any other bid, whatever the lead, the worths and the purses', () => {
    const bidders = [0, 1, 4, 12].flatMap((most) =>
      [0.5, 3, 7.3, 30].flatMap((worth) =>
        [1, 1.5].map((bend) =>
          Array.from({ length: most + 1 }, (_, bid) => (bid / worth) ** bend).filter(
            (cost) => cost <= 1,
          ),
        ),
      ),
    );
    let worst = 0;
    for (let lead = -9; lead <= 8; lead++)
      for (const own of bidders)
        for (const rival of bidders) {
          const [mine, theirs] = [mixedBid(lead, own, rival), mixedBid(-lead - 1, rival, own)];
          const gain = (bid) => meanOf(theirs, (other) => Number(other <= bid + lead)) - own[bid];
          const regret = Math.max(...own.map((_, bid) => gain(bid))) - meanOf(mine, gain);
          worst = Math.max(worst, regret, -Math.min(...mine), Math.abs(1 - meanOf(mine, () => 1)));
        }
    expect(worst).toBeLessThan(1e-9);
  });

  it('spreads two equal bidders evenly up to their worth', () => {
    const costs = [0, 0.25, 0.5, 0.75];
    expect(mixedBid(0, costs, costs)).toEqual([0.25, 0.25, 0.25, 0.25]);
    expect(mixedBid(-1, costs, costs)).toEqual([0.25, 0.25, 0.25, 0.25]);
  });
});

describe('C17 a cunning bidder', () => {
  /** Bram dodges Orla's arrow, on level dice. */
  function dodging(sheets = {}) {
    const game = new Docks().begin();
    for (const [name, fields] of Object.entries(sheets)) game.edit(name, fields);
    return readingOf(game.arrowAndDodge(3, 3).play, 'contester');
  }
  const pointCost = (reading) => costsOf(reading.own, LEARNED[reading.situation])[1];

  it('has a weight for all that it reads', () => {
    const reading = dodging();
    expect(reading.own.signs).toHaveLength(SIGNS.length);
    for (const situation of SITUATIONS) expect(LEARNED[situation].worth).toHaveLength(SIGNS.length);
  });

  it('holds energy dear when short of it, and cheap when about to fall', () => {
    const usual = pointCost(dodging());
    expect(pointCost(dodging({ Bram: { energy: 4 } }))).toBeGreaterThan(1.3 * usual);
    expect(pointCost(dodging({ Bram: { health: 2 } }))).toBeLessThan(usual / 2);
  });

  it('spends a last point only while someone sturdier holds one', () => {
    const most = (health) =>
      dodging({ Bram: { energy: 2, health: 10 }, Wren: { health }, Ilse: { energy: 0 } }).own.most;
    expect([most(12), most(5)]).toEqual([2, 1]);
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
    const reading = dodging();
    const equilibrium = equilibriumOf(reading, LEARNED[reading.situation]);
    const after = (bids, { party } = reading.rival) => {
      const shown = bids.map((bid, at) => ({
        party,
        bid,
        lead: at % 2 ? -3 : 0,
        energy: 12,
        rivalEnergy: 12,
      }));
      return mixOf({ ...reading, rival: { ...reading.rival, shown } });
    };

    it('pays just enough to beat a habit', () => {
      expect(after([3, 3, 3, 3])[3 - reading.lead]).toBeGreaterThan(0.9);
    });

    it('keeps to the equilibrium on one bid, a broken habit or the habit of another party', () => {
      for (const mix of [after([1]), after([8, 3, 3, 3, 3]), after([3, 3, 3, 3], reading.own)])
        expect(mix).toEqual(equilibrium);
    });
  });

  it.each([
    ['reckless', '1 v 1'],
    ['enough+1', '2 v 2'],
    ['just-enough', '4 v 4'],
  ])(
    'beats %s bids at %s',
    (rival, size) => {
      expect(mirrorFights(MIRRORS[size], RIVAL_BIDDING[rival], 600)).toBeGreaterThan(0.5);
    },
    30_000,
  );
});
