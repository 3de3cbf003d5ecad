// Fights between two identical parties that differ only in how they bid.
import type { Luck } from '../../../dice/luck.ts';
import { Simulation } from '../../../forecast/simulation.ts';
import type { FightRules } from '../../../forecast/rules.ts';
import { known } from '../../../kernel/refusal.ts';
import { Game, NARRATOR } from '../../../testing/game.ts';
import { bidOf } from '../autopilot/bidding.ts';
import { fights } from '../forecast.ts';
import { bidBeats } from '../outcomes.ts';
import { READY_MADE, type ReadyMadeId } from '../ready-made.ts';
import { openContest, partyOf } from '../standing.ts';
import type { Contests, Play, Question } from '../state.ts';
import { contests } from '../system.ts';

type Bidding = (play: Play, asked: Extract<Question, { kind: 'bid' }>, luck: Luck) => number;

export const RIVAL_BIDDING = {
  'always-0': () => 0,
  'all-in': (_, { most }) => most,
  /** The least that beats a bid of 0, if that leaves some energy. */
  'just-enough'(play, { role, most }) {
    const enough = Math.max(0, -bidBeats(known(openContest(known(play.contest))), role, 0));
    return enough < most ? enough : 0;
  },
  random: (_, { most }, luck) => luck.between(0, most),
  reckless: (play, { role }, luck) => bidOf(play, role, 'reckless', luck),
  cautious: (play, { role }, luck) => bidOf(play, role, 'cautious', luck),
} satisfies Record<string, Bidding>;

export const MIRRORS: Record<string, ReadyMadeId[]> = {
  '1 v 1': ['duellist'],
  '2 v 2': ['bulwark', 'hunter'],
  '4 v 4': ['duellist', 'bulwark', 'hunter', 'breaker'],
};

/** The share of fights that cunning bids win. Nobody is a player character, so draws favour neither side. */
export function mirrorFights(party: ReadyMadeId[], rival: Bidding, runs: number, seed = 1): number {
  const game = new Game(contests, [], seed);
  const parties = ['Cunning', 'Rival'].map((name) => {
    for (const member of party) {
      const { attributes, weapons, armour } = READY_MADE[member];
      game.send(NARRATOR, { type: 'addCharacters', name, attributes, weapons, armour });
    }
    return { name, members: Object.keys(game.play.characters).slice(-party.length) };
  });
  const answer: FightRules<Contests>['answer'] = (view, asked, luck) =>
    asked.kind === 'bid' && partyOf(known(view.play.contest), asked.character) === 'p2'
      ? { type: 'sealBid', ...{ amount: rival(view.play, asked, luck) } }
      : fights.answer(view, asked, luck);
  const opening = { type: 'startContest', kind: 'fight', parties };
  return new Simulation(
    { ...contests, fights: { ...fights, answer } },
    game.state,
    seed,
    opening,
  ).run(runs).prevails;
}
