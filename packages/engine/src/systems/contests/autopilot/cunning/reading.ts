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
import type { Contest, Play } from '../../state.ts';
import { fells, weightOf } from '../weighing.ts';

/** Each has weights of its own. */
export const SITUATIONS = ['duel', 'melee', 'pressedDuel', 'pressedMelee', 'unarmed'] as const;
export type Situation = (typeof SITUATIONS)[number];

/** One bidder and their action. The rest is about the members of their party who are standing. */
function sideOf(play: Play, contest: Contest, link: Link) {
  const { id } = link.actor;
  const { party, energy } = known(contest.fighters[id]);
  return {
    id,
    party,
    energy,
    health: characterIn(play, id).health,
    blow: weightOf(play, link),
    felled: fells(play, link) ? link.target?.id : undefined,
    members: 0,
    /** How many of them have energy. */
    holders: 0,
    allEnergy: 0,
    allHealth: 0,
    firstEnergy: 0,
    /** The most health of any teammate who has energy. */
    backing: 0,
  };
}
type Side = ReturnType<typeof sideOf>;

function countIn(side: Side, { id, health, baseEnergy }: Character, energy: number): void {
  side.members++;
  side.allEnergy += energy;
  side.allHealth += health;
  side.firstEnergy += Math.max(baseEnergy, energy);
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
  'midChain',
  'pressure',
] as const;

/** All but the first are about 0 for fresh, ordinary duellists. */
function signsOf(own: Side, rival: Side, lead: number, link: number, pressure: number): number[] {
  return [
    1,
    scale(own.blow + rival.blow + 1, 8),
    scale(own.blow + 1, rival.blow + 1),
    own.felled ? 1 : 0,
    rival.felled ? 1 : 0,
    finishes(own, rival, pressure) ? 1 : 0,
    finishes(rival, own, pressure) ? 1 : 0,
    scale(own.energy + 1, 10),
    scale(rival.energy + 1, 10),
    scale(own.health + 2, 14),
    scale(rival.health + 2, 14),
    scale(own.allEnergy + own.members, 10) - ln(own.members),
    scale(rival.allEnergy + rival.members, 10) - ln(rival.members),
    scale(own.allHealth + 2 * own.members, 14) - ln(own.members),
    scale(rival.allHealth + 2 * rival.members, 14) - ln(rival.members),
    ln(own.members),
    ln(rival.members),
    Math.min(8, Math.max(0, lead)) / 4,
    Math.min(8, Math.max(0, -lead - 1)) / 4,
    link > 1 ? 1 : 0,
    pressure && scale(pressure, 3),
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
  /** The share of its energy that their party has left. */
  kept: number;
}

const bidderOf = (
  contest: Contest,
  link: number,
  own: Side,
  rival: Side,
  lead: number,
): Bidder => ({
  energy: own.energy,
  most: mostOf(contest, own, rival, lead),
  signs: signsOf(own, rival, lead, link, contest.pressure),
  kept: own.allEnergy / own.firstEnergy,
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
  const mine = sideOf(play, contest, links[role]);
  const theirs = sideOf(play, contest, links[opponentOf(role)]);
  const lead = bidBeats(open, role, 0);
  countParties(play, contest, mine, theirs);
  return {
    situation: situationOf(contest, mine.members + theirs.members),
    lead,
    own: bidderOf(contest, open.link, mine, theirs, lead),
    rival: bidderOf(contest, open.link, theirs, mine, -lead - 1),
  };
}

/** What hints at how the rival bids: chiefly how much each party has spent. */
export const tellsOf = ({ own, rival }: Reading) => [
  1,
  3 * (rival.kept - own.kept),
  3 * (0.7 - own.kept),
  scale(own.energy + 1, rival.energy + 1),
];
