import { characterIn } from '#cast';
import type { Random } from '#dice';
import { known, type CharacterId } from '#kernel';
import { linksOf } from '../chain/simple-contest.ts';
import { MOST } from '../character/character.ts';
import type { ContestRole } from '../checks/dice.ts';
import { bidBeats, opponentOf } from '../checks/outcomes.ts';
import type { Link } from '../events.ts';
import { CONTESTS } from '../fight/presets.ts';
import { energyOf, hasEnergy, openContest, partyOf } from '../fight/queries.ts';
import type { Temperament } from '../setup.ts';
import type { Play } from '../state.ts';
import { mixedBid, type Bidder } from './bid-game.ts';
import { fells, weightOf } from './weighing.ts';

// Set by playing mirror fights. Energy is priced so as to last about as long as health does.
const EAGERNESS = 1.3;
const HEALTH_IN_HAND = 4;
const WHEN_DOOMED = 3;
/** Few enough that the same games keep coming up, already solved. */
const WORTHS = [2, 3, 4, 5, 6, 8, 10, 13, 18, 26];

/** The energy that a character can spend without routing their own party. */
function spareEnergy(play: Play, id: CharacterId): number {
  const contest = known(play.fight);
  const energy = energyOf(play, id);
  // Where only bids can end a contest, someone who never spent their last point could not lose.
  const canOutlast = CONTESTS[contest.kind].armed || contest.pressure > 0;
  const isLast = energy > 0 && !hasEnergy(play, known(partyOf(contest, id)), id);
  return canOutlast && isLast ? energy - 1 : energy;
}

function bidderIn(play: Play, own: Link, other: Link): Bidder {
  const contest = known(play.fight);
  const { id } = own.actor;
  const energy = energyOf(play, id);
  const { health } = characterIn(play, id);
  // Energy is no use to the fallen, so it gets cheaper as health runs out.
  const isDoomed = other.target?.id === id && fells(play, other);
  const stake = weightOf(play, own) + weightOf(play, other);
  const worth = (EAGERNESS * stake * energy) / (health + HEALTH_IN_HAND) + contest.pressure;
  const whole = Math.ceil(isDoomed ? worth * WHEN_DOOMED : worth) + 1;
  const rounded = WORTHS.find((step) => step >= whole) ?? MOST.energy;
  return { most: Math.min(spareEnergy(play, id), rounded), worth: rounded };
}

const STEPS = 1_000_000;

function drawFrom(mix: number[], random: Random): number {
  let left = random.between(1, STEPS) / STEPS;
  return Math.max(
    0,
    mix.findIndex((share) => (left -= share) <= 0),
  );
}

/** C17. It reads the dice, the sheets and the energy on show, and not even who has sealed. */
export function bidOf(
  play: Play,
  role: ContestRole,
  temperament: Temperament,
  random: Random,
): number {
  const contest = known(play.fight);
  const open = known(openContest(contest));
  const links = linksOf(known(contest.chain), open.link);
  const [mine, theirs] = [links[role], links[opponentOf(role)]];
  const own = bidderIn(play, mine, theirs);
  const lead = bidBeats(open, role, 0);
  const enough = Math.max(0, -lead);
  const energy = energyOf(play, mine.actor.id);
  const toBeSure = Math.max(0, energyOf(play, theirs.actor.id) - lead);

  if (temperament === 'reckless')
    return Math.min(spareEnergy(play, mine.actor.id), toBeSure, enough + random.between(2, 5));
  if (temperament === 'cautious') return enough <= Math.min(own.most, energy / 3) ? enough : 0;

  const rival = bidderIn(play, theirs, mine);
  if (lead >= rival.most || enough > own.most) return 0;
  return drawFrom(mixedBid(lead, own, rival), random);
}
