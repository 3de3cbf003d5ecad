// Plays fights, and says of each contest's aftermath how good the next contest showed it to be.
import type { PublicView } from '../../../packages/engine/src/assembly/autopilot.ts';
import type { Random } from '../../../packages/engine/src/dice/random.ts';
import { known } from '../../../packages/engine/src/kernel/refusal.ts';
import { drawFrom } from '../../../packages/engine/src/systems/contests/autopilot/bidding.ts';
import {
  gameOf,
  type BidGame,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/bid-game.ts';
import { bestMix } from '../../../packages/engine/src/systems/contests/autopilot/cunning/matrix-game.ts';
import {
  dot,
  numbersOf,
  type Network,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/network.ts';
import {
  readingOf,
  type Reading,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import type { ContestRole } from '../../../packages/engine/src/systems/contests/checks/dice.ts';
import { openContest } from '../../../packages/engine/src/systems/contests/fight/queries.ts';
import type { Contests } from '../../../packages/engine/src/systems/contests/state.ts';
import {
  match,
  type Bidding,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';
import type { Bout } from './sparring.ts';
import type { Sample } from './trainer.ts';

/** How much of an aftermath's worth comes from what followed the next contest, and not from the network's word on it: the λ of TD(λ). */
const FORESIGHT = 0.5;

/** A way to bid, and the chance of prevailing that it gives. `shift` is added to the actor's lead. */
export type Policy = (
  view: PublicView<Contests>,
  role: ContestRole,
) => (game: BidGame, shift: number) => { mix: number[]; worth: number };

export const equilibrium: Policy =
  () =>
  ({ chances, rival }) => {
    const mix = bestMix(chances);
    let worth = Infinity;
    for (let against = 0; against < rival.bids.length; against++)
      worth = Math.min(
        worth,
        dot(
          mix,
          numbersOf(chances, (row) => known(row[against])),
        ),
      );
    return { mix, worth };
  };

/** What the actor's lead would gain if each die had landed on its opposite face. */
function luckTurned({ play }: PublicView<Contests>): number {
  const open = known(openContest(known(play.fight)));
  const gain = ({ die, face }: typeof open.actor) => die + 1 - 2 * face;
  return gain(open.actor) - gain(open.contester);
}

/** How a character bids for a whole fight, given a way to draw from its mix. */
export type Mood = (draw: () => number, bids: number[], random: Random) => number;

export const inBothRoles = (network: Network) => ({ actor: network, contester: network });

export interface Learner {
  /** By the learner's role in a simple contest. */
  networks: Record<ContestRole, Network>;
  policy: Policy;
  /** They lead it to the states that other bidders would. */
  moods: Mood[];
}

/** `role` is the first party's. */
export type Played = Sample & { role: ContestRole };

interface Turn {
  reading: Reading;
  /** The first party's chance of prevailing, before the dice. */
  worth: number;
  bids: Partial<Record<ContestRole, number>>;
}

/** From the last contest back. Each passes on its own worth, and the part of what followed that its dice and bids did not explain. */
function credit(turns: Turn[], won: number, samples: Played[]): void {
  let ahead = won;
  for (const { reading, worth, bids } of turns.toReversed()) {
    const [bid, against] = (['actor', 'contester'] as const).map((role) =>
      reading[role].energy ? bids[role] : 0,
    );
    // Someone who has lost heart bids by morale, and not as the worth supposes.
    if (bid === undefined || against === undefined) continue;
    const role = reading.actor.party === 'p1' ? 'actor' : 'contester';
    const forActor = (chance: number) => (role === 'actor' ? chance : 1 - chance);
    const then = reading.after[against <= bid + reading.lead ? 'actor' : 'contester'];
    const terms = then.termsOf(bid, against);
    if (terms) samples.push({ signs: then.signs, terms, chance: forActor(ahead), role });
    ahead = worth + FORESIGHT * (ahead - forActor(then.chanceOf(bid, against)));
  }
}

/** Without a rival, the learner plays both sides. */
export function samplesFrom(
  { sides, terms }: Bout,
  fights: number,
  { networks, policy, moods }: Learner,
  random: Random,
  rival?: Bidding,
): Played[] {
  const turns: Turn[] = [];
  const moodOf = new Map<string, Mood>();
  let [step, bids] = [-1, {} as Turn['bids']];
  const noted =
    (bidding: Bidding): Bidding =>
    (view, asked, dice) => {
      if (step !== view.play.steps) [step, bids] = [view.play.steps, {}];
      return (bids[asked.role] = bidding(view, asked, dice));
    };

  const learning: Bidding = (view, { role, character }) => {
    const reading = readingOf(view, networks[role]);
    const [game, play] = [gameOf(reading, role), policy(view, role)];
    const { mix, worth } = play(game, 0);
    if (turns.at(-1)?.bids !== bids) {
      // The mean of a roll and its opposite has little of the dice's noise in it.
      const shift = luckTurned(view);
      const turned = play(gameOf({ ...reading, lead: reading.lead + shift }, role), shift);
      const mean = (worth + turned.worth) / 2;
      turns.push({ reading, bids, worth: game.own.party === 'p1' ? mean : 1 - mean });
    }
    if (!moodOf.has(character)) moodOf.set(character, random.pick(moods));
    const draw = () => known(game.own.bids[drawFrom(mix, random)]);
    return known(moodOf.get(character))(draw, game.own.bids, random);
  };

  const biddings: [Bidding, Bidding] = [noted(learning), noted(rival ?? learning)];
  const simulation = match(sides, biddings, terms, random.between(1, 2 ** 30));
  const samples: Played[] = [];
  for (let [fight, wins] = [0, 0]; fight < fights; fight++) {
    const before = wins;
    wins = Math.round(simulation.run(1).prevails * simulation.runs);
    credit(turns.splice(0), wins - before, samples);
    moodOf.clear();
    step = -1;
  }
  return samples;
}

/** One bid in so many is made at random, to see what comes of those that it would not make. */
export const whimsical =
  (oneIn: number): Mood =>
  (draw, bids, random) =>
    random.oneIn(oneIn) ? random.pick(bids) : draw();
