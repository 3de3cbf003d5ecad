// What a cunning bidder looks at (C17). Everyone at the table can see all of it.
import { characterIn } from '#cast';
import { known } from '#kernel';
import { linksOf } from '../../chain/simple-contest.ts';
import type { Character } from '../../character/character.ts';
import type { ContestRole } from '../../checks/dice.ts';
import { bidBeats, opponentOf } from '../../checks/outcomes.ts';
import type { Link } from '../../events.ts';
import { CONTESTS } from '../../fight/presets.ts';
import { openContest } from '../../fight/queries.ts';
import type { Contest, PartyId, Play, ShownBid } from '../../state.ts';
import { fells, weightOf } from '../weighing.ts';

/** Each has weights of its own. */
export const SITUATIONS = ['duel', 'melee', 'pressedDuel', 'pressedMelee', 'unarmed'] as const;
export type Situation = (typeof SITUATIONS)[number];

/** One bidder and their action. The rest is about the members of their party who are standing. */
function sideOf(play: Play, contest: Contest, link: Link, isActor: boolean) {
  const { id } = link.actor;
  const { party, energy } = known(contest.fighters[id]);
  const { health, attributes } = characterIn(play, id);
  const target = link.target?.id;
  const targetHealth = target && play.characters[target]?.health;
  const bite = targetHealth ? Math.min(1, (link.damage ?? 0) / targetHealth) : 0;
  const felled = bite === 1 ? target : undefined;
  return {
    id,
    party,
    isActor,
    energy,
    health,
    strength: link.die / 2 + attributes[link.attribute],
    blow: weightOf(play, link),
    felled,
    /** The energy that would fall with them. */
    spoils: (felled && contest.fighters[felled]?.energy) || 0,
    target,
    /** The share of the target's health that it would take. */
    bite,
    members: 0,
    /** How many of them have energy. */
    holders: 0,
    allEnergy: 0,
    allHealth: 0,
    /** The least health of any teammate. */
    frailest: Infinity,
    /** The most health of any teammate who has energy. */
    backing: 0,
  };
}
type Side = ReturnType<typeof sideOf>;

/** What hangs on the links under these two. An actor who wins must meet the next with what is left (C13). */
function underOf(play: Play, { chain, fighters }: Contest, link: number) {
  const next = chain?.links[link - 2];
  return {
    depth: link - 1,
    blow: next ? weightOf(play, next) : 0,
    fells: next && fells(play, next) ? 1 : 0,
    energy: next ? scale((fighters[next.actor.id]?.energy ?? 0) + 1, 10) : 0,
  };
}
type Under = ReturnType<typeof underOf>;

function countIn(side: Side, { id, health }: Character, energy: number): void {
  side.members++;
  side.allEnergy += energy;
  side.allHealth += health;
  if (id !== side.id) side.frailest = Math.min(side.frailest, health);
  if (!energy) return;
  side.holders++;
  if (id !== side.id) side.backing = Math.max(side.backing, health);
}

/** One pass for both, with no more look-ups than it needs, since a forecast makes 50,000 bids. */
function countParties(
  { characters }: Play,
  { fighters, round }: Contest,
  one: Side,
  other: Side,
): void {
  for (const id in fighters) {
    const fighter = fighters[id];
    const sheet = characters[id];
    if (!fighter || !sheet?.health || fighter.withdrawn || fighter.from > round) continue;
    if (fighter.party === one.party) countIn(one, sheet, fighter.energy);
    if (fighter.party === other.party) countIn(other, sheet, fighter.energy);
  }
}

/** Whether winning would take the last energy of the rival's party. */
const finishes = (own: Side, rival: Side, pressure: number) =>
  rival.holders <= 1 &&
  (rival.allEnergy <= pressure || (own.felled === rival.id && !rival.backing));

function mostOf({ kind, pressure }: Contest, own: Side, rival: Side, lead: number): number {
  const { armed } = CONTESTS[kind];
  // Where only bids can end a contest, someone who never spent their last point could not lose.
  if (!armed && !pressure) return own.energy;
  // A party with no energy has lost, so its sturdiest holder keeps a point for all but the last blow.
  if (own.backing >= (armed ? own.health : 1)) return own.energy;
  const isLastBlow =
    finishes(own, rival, pressure) &&
    (own.energy + lead >= rival.energy || finishes(rival, own, pressure));
  return isLastBlow ? own.energy : Math.max(0, own.energy - 1);
}

const LOGS = Array.from({ length: 256 }, (_, whole) => Math.log(whole));
const ln = (whole: number) => LOGS[whole] ?? Math.log(whole);
/** How many times the usual it is, as a logarithm. */
const scale = (whole: number, usual: number) => ln(whole) - ln(usual);

/** What the worth of a contest depends on, in the order of the weights. A party's figures are for each member. */
export const SIGNS = [
  'base',
  'blows',
  'heavierBlow',
  'fells',
  'isFelled',
  'finishes',
  'isFinished',
  'energy',
  'rivalEnergy',
  'health',
  'rivalHealth',
  'partyEnergy',
  'rivalPartyEnergy',
  'partyHealth',
  'rivalPartyHealth',
  'members',
  'rivalMembers',
  'ahead',
  'behind',
  'bidsAgain',
  'rivalBidsAgain',
  'deepChain',
  'underBlow',
  'underFells',
  'nextEnergy',
  'rivalNextEnergy',
  'pressure',
  'isTarget',
  'falls',
  'rivalFalls',
  'spoils',
  'bite',
  'rivalBite',
  'edge',
  'isFrailest',
  'healthSquared',
  'energyByHealth',
  'partyEnergyGap',
  'partyHealthGap',
] as const;

/** All but the first are small for fresh, ordinary duellists. */
function signsOf(own: Side, rival: Side, lead: number, under: Under, pressure: number): number[] {
  const energy = scale(own.energy + 1, 10);
  const health = scale(own.health + 2, 14);
  return [
    1,
    scale(own.blow + rival.blow + 1, 8),
    scale(own.blow + 1, rival.blow + 1),
    own.felled ? 1 : 0,
    rival.felled ? 1 : 0,
    finishes(own, rival, pressure) ? 1 : 0,
    finishes(rival, own, pressure) ? 1 : 0,
    energy,
    scale(rival.energy + 1, 10),
    health,
    scale(rival.health + 2, 14),
    scale(own.allEnergy + own.members, 10) - ln(own.members),
    scale(rival.allEnergy + rival.members, 10) - ln(rival.members),
    scale(own.allHealth + 2 * own.members, 14) - ln(own.members),
    scale(rival.allHealth + 2 * rival.members, 14) - ln(rival.members),
    ln(own.members),
    ln(rival.members),
    Math.min(8, Math.max(0, lead)) / 4,
    Math.min(8, Math.max(0, -lead - 1)) / 4,
    under.depth && own.isActor ? 1 : 0,
    under.depth && rival.isActor ? 1 : 0,
    under.depth > 1 ? 1 : 0,
    under.depth && scale(under.blow + 1, 5),
    under.fells,
    own.isActor ? under.energy : 0,
    rival.isActor ? under.energy : 0,
    pressure && scale(pressure, 3),
    rival.target === own.id ? 0 : -1,
    rival.felled === own.id ? 1 : 0,
    own.felled === rival.id ? 1 : 0,
    own.spoils / 8,
    own.bite,
    rival.bite,
    (own.strength - rival.strength) / 2,
    own.members > 1 && own.health < own.frailest ? 1 : 0,
    health * health,
    energy * health,
    Math.abs(scale(own.allEnergy + 2, rival.allEnergy + 2)),
    Math.abs(scale(own.allHealth + 2, rival.allHealth + 2)),
  ];
}

function situationOf({ kind, pressure }: Contest, members: number): Situation {
  if (!CONTESTS[kind].armed) return 'unarmed';
  if (members > 2) return pressure ? 'pressedMelee' : 'melee';
  return pressure ? 'pressedDuel' : 'duel';
}

export interface Bidder {
  energy: number;
  /** The most that they would ever bid here. */
  most: number;
  signs: number[];
  party: PartyId;
  /** Their party's bids are among these. */
  shown: ShownBid[];
}

const bidderOf = (
  contest: Contest,
  under: Under,
  own: Side,
  rival: Side,
  lead: number,
): Bidder => ({
  energy: own.energy,
  most: mostOf(contest, own, rival, lead),
  signs: signsOf(own, rival, lead, under, contest.pressure),
  party: own.party,
  shown: contest.shown,
});

export interface Reading {
  situation: Situation;
  /** The highest opposing bid that a bid of 0 beats. */
  lead: number;
  own: Bidder;
  rival: Bidder;
}

/** The open contest, as one of its bidders sees it. It reads no seal, and not even who has sealed. */
export function readingOf(play: Play, role: ContestRole): Reading {
  const contest = known(play.fight);
  const open = known(openContest(contest));
  const links = linksOf(known(contest.chain), open.link);
  const mine = sideOf(play, contest, links[role], role === 'actor');
  const theirs = sideOf(play, contest, links[opponentOf(role)], role !== 'actor');
  const lead = bidBeats(open, role, 0);
  const under = underOf(play, contest, open.link);
  countParties(play, contest, mine, theirs);
  return {
    situation: situationOf(contest, mine.members + theirs.members),
    lead,
    own: bidderOf(contest, under, mine, theirs, lead),
    rival: bidderOf(contest, under, theirs, mine, -lead - 1),
  };
}
