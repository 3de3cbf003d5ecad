// Fights between two identical parties that differ only in how they bid.
import type { FightRules } from '../../../assembly/forecasting.ts';
import type { Random } from '../../../dice/random.ts';
import { Simulation } from '../../../forecast/simulation.ts';
import { known } from '../../../kernel/refusal.ts';
import { Game, NARRATOR } from '../../../testing/game.ts';
import { bidOf } from '../autopilot/bidding.ts';
import { bidBeats } from '../checks/outcomes.ts';
import { fights } from '../fight/forecast.ts';
import { openContest, partyOf } from '../fight/queries.ts';
import { FANTASY } from '../setting/part.ts';
import type { Contests, Play, Question } from '../state.ts';
import { contests } from '../system.ts';

type Bidding = (play: Play, asked: Extract<Question, { kind: 'bid' }>, random: Random) => number;

export const RIVAL_BIDDING = {
  'always-0': () => 0,
  'all-in': (_, { most }) => most,
  /** The least that beats a bid of 0, if that leaves some energy. */
  'just-enough'(play, { role, most }) {
    const enough = Math.max(0, -bidBeats(known(openContest(known(play.fight))), role, 0));
    return enough < most ? enough : 0;
  },
  random: (_, { most }, random) => random.between(0, most),
  reckless: (play, { role }, random) => bidOf(play, role, 'reckless', random),
  cautious: (play, { role }, random) => bidOf(play, role, 'cautious', random),
} satisfies Record<string, Bidding>;

export const MIRRORS: Record<string, string[]> = {
  '1 v 1': ['duellist'],
  '2 v 2': ['bulwark', 'hunter'],
  '4 v 4': ['duellist', 'bulwark', 'hunter', 'breaker'],
};

/** The share of fights that cunning bids win. Nobody is a player character, so draws favour neither side. */
export function mirrorFights(party: string[], rival: Bidding, runs: number, seed = 1): number {
  const game = new Game(contests, [], seed);
  const parties = ['Cunning', 'Rival'].map((name) => {
    for (const member of party) {
      const { attributes, armour, ...sheet } = known(FANTASY.readyMade[member]);
      const weapons = sheet.weapons.map((key) => `w0-${key}`);
      game.send(NARRATOR, { type: 'addNpcs', name, attributes, weapons, armour });
    }
    return { name, members: Object.keys(game.play.characters).slice(-party.length) };
  });
  const answer: FightRules<Contests>['answer'] = (view, asked, random) =>
    asked.kind === 'bid' && partyOf(known(view.play.fight), asked.character) === 'p2'
      ? { type: 'sealBid', ...{ amount: rival(view.play, asked, random) } }
      : fights.answer(view, asked, random);
  const opening = { type: 'startContest', kind: 'fight', parties };
  return new Simulation(
    { ...contests, fights: { ...fights, answer } },
    game.state,
    seed,
    opening,
  ).run(runs).prevails;
}
