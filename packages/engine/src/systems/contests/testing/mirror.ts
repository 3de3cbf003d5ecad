// Contests between two parties that play alike, and differ in how they bid.
import type { PublicView } from '../../../assembly/autopilot.ts';
import type { FightRules } from '../../../assembly/forecasting.ts';
import { characterIn } from '../../../cast/state.ts';
import type { Random } from '../../../dice/random.ts';
import { stateFromSheets } from '../../../forecast/encounter.ts';
import { Simulation } from '../../../forecast/simulation.ts';
import { known } from '../../../kernel/refusal.ts';
import { bidOf, boundsOf } from '../autopilot/bidding.ts';
import { hasLostHeart } from '../autopilot/morale.ts';
import { BASE_ENERGY, BASE_HEALTH } from '../character/character.ts';
import { fights } from '../fight/forecast.ts';
import type { ContestKind } from '../fight/presets.ts';
import { hasEnergy, partyOf } from '../fight/queries.ts';
import type { Foe } from '../foes/bestiary.ts';
import { FANTASY } from '../setting/part.ts';
import type { Contests, Question } from '../state.ts';
import { contests } from '../system.ts';

export type Bidding = (
  view: PublicView<Contests>,
  asked: Extract<Question, { kind: 'bid' }>,
  random: Random,
) => number;
export type Sheet = Pick<
  Foe,
  'attributes' | 'weapons' | 'armour' | 'baseHealth' | 'baseEnergy' | 'spells' | 'fanatic'
> &
  Partial<Pick<Foe, 'kind'>>;
export interface Terms {
  kind: ContestKind;
  pressure?: number;
}

export const cunning: Bidding = (view, { role }, random) => bidOf(view, role, 'cunning', random);

/**
 * Bids by a rule, given the least bid that beats 0 and the energy to spare. So as not to be
 * too easy to beat, it never routs its own party, makes a bid that cannot win, or pays more than makes sure.
 */
const byRule =
  (rule: (enough: number, spare: number, random: Random) => number): Bidding =>
  ({ play }, { role, character, most }, random) => {
    const contest = known(play.fight);
    const { enough, toBeSure } = boundsOf(play, role);
    const spare = hasEnergy(play, known(partyOf(contest, character)), character) ? most : most - 1;
    const bid = Math.min(spare, toBeSure, rule(enough, spare, random));
    return bid < enough ? 0 : bid;
  };

export const RIVAL_BIDDING = {
  reckless: (view, { role }, random) => bidOf(view, role, 'reckless', random),
  cautious: (view, { role }, random) => bidOf(view, role, 'cautious', random),
  'always-0': () => 0,
  'always-1': byRule(() => 1),
  'always-2': byRule(() => 2),
  'always-3': byRule(() => 3),
  'always-5': byRule(() => 5),
  'just-enough': byRule((enough) => enough),
  'enough+1': byRule((enough) => enough + 1),
  'enough+2': byRule((enough) => enough + 2),
  half: byRule((_, spare) => Math.ceil(spare / 2)),
  'to-be-sure': byRule((_, spare) => spare),
  'all-in': (_, { most }) => most,
  random: byRule((_, spare, random) => random.between(0, spare)),
} satisfies Record<string, Bidding>;

export function readyMade(...keys: string[]): Sheet[] {
  return keys.map((key) => {
    const { attributes, armour = 0, weapons, spells } = known(FANTASY.readyMade[key]);
    return {
      attributes,
      armour,
      weapons: weapons.map((weapon) => known(FANTASY.weapons[weapon])),
      ...(spells && { spells: spells.map((spell) => known(FANTASY.spells[spell])) }),
      baseHealth: BASE_HEALTH,
      baseEnergy: BASE_ENERGY,
    };
  });
}

export const MIRRORS = {
  '1 v 1': readyMade('duellist'),
  '2 v 2': readyMade('bulwark', 'hunter'),
  '4 v 4': readyMade('duellist', 'bulwark', 'hunter', 'breaker'),
};

/** They are foes unless a sheet says otherwise, so draws favour neither side. Its chance of prevailing is the first side's. */
export function match(
  sides: [Sheet[], Sheet[]],
  biddings: [Bidding, Bidding],
  terms: Terms,
  seed: number,
) {
  const sheets = sides
    .flat()
    .map((sheet, index) => ({ kind: 'foe', ...sheet, name: `Fighter ${index}` }));
  const state = stateFromSheets(contests, sheets);
  const ids = Object.keys(state.play.characters);
  const parties = sides.map(({ length }, side) => ({
    name: `Side ${side}`,
    members: ids.splice(0, length),
  }));
  const answer: FightRules<Contests>['answer'] = (view, asked, random) => {
    // Whoever has lost heart bids by morale, on either side.
    if (asked.kind !== 'bid' || hasLostHeart(view, characterIn(view.play, asked.character)))
      return fights.answer(view, asked, random);
    const bidding = biddings[partyOf(known(view.play.fight), asked.character) === 'p1' ? 0 : 1];
    return { type: 'sealBid', ...{ amount: bidding(view, asked, random) } };
  };
  const opening = { type: 'startContest', parties, ...terms };
  return new Simulation({ ...contests, fights: { ...fights, answer } }, state, seed, opening);
}

/** The share of the contests that cunning bids win, half of them from each side. A stalemate is no win. */
export function mirrorFights(
  party: Sheet[],
  rival: Bidding,
  runs: number,
  { terms = { kind: 'fight' } as Terms, seed = 1, own = cunning } = {},
): number {
  const first = match([party, party], [own, rival], terms, seed).run(runs / 2);
  const second = match([party, party], [rival, own], terms, seed + 1).run(runs / 2);
  return (first.prevails + second.forecast.loses) / 2;
}
