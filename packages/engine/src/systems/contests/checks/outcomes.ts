import { ROLES, type Who } from '#cast';
import { chanceOfPair, chanceThat, die, lowerOfTwo } from '#dice';
import type { Side, SimpleContest } from '../events.ts';
import { CHECK_DICE, type ContestRole, type Difficulty } from './dice.ts';

export const passesCheck = (face: number, score: number) => face <= score;

export const passesGate = (score: number, bound: 'atLeast' | 'atMost', limit: number) =>
  bound === 'atLeast' ? score >= limit : score <= limit;

export const opponentOf = (role: ContestRole): ContestRole =>
  role === 'actor' ? 'contester' : 'actor';

export const totalOf = ({ face, score, bid = 0 }: Pick<Side, 'face' | 'score' | 'bid'>) =>
  face + score + bid;

/** C6: a player character, then an ally. Between equals the action that was contested stands. */
export function drawWinner(actor: Who, contester: Who): ContestRole {
  return ROLES.indexOf(contester.role) < ROLES.indexOf(actor.role) ? 'contester' : 'actor';
}

function higher(actor: number, contester: number, draw: ContestRole): ContestRole {
  if (actor === contester) return draw;
  return actor > contester ? 'actor' : 'contester';
}

export function winnerOf({ actor, contester }: SimpleContest): ContestRole {
  return higher(totalOf(actor), totalOf(contester), drawWinner(actor.who, contester.who));
}

/** How far a side is ahead before the bids. */
export function leadOf(contest: SimpleContest, role: ContestRole): number {
  const unbid = ({ face, score }: Side) => totalOf({ face, score });
  return unbid(contest[role]) - unbid(contest[opponentOf(role)]);
}

/** The highest opposing bid that `bid` still beats. Negative when it loses even to 0. */
export function bidBeats(contest: SimpleContest, role: ContestRole, bid: number): number {
  const lead = leadOf(contest, role) + bid;
  return drawWinner(contest.actor.who, contest.contester.who) === role ? lead : lead - 1;
}

export function checkChance(score: number, difficulty: Difficulty): number {
  return chanceThat(die(CHECK_DICE[difficulty]), (face) => passesCheck(face, score));
}

export interface Prospect {
  die: number;
  /** Attribute plus bid. */
  bonus: number;
  taunted?: boolean;
}

/** The chance that the side whose action is contested wins. */
export function actorChance(actor: Prospect, contester: Prospect, draw: ContestRole): number {
  const rollOf = (side: Prospect) => (side.taunted ? lowerOfTwo(die(side.die)) : die(side.die));
  return chanceOfPair(
    rollOf(actor),
    rollOf(contester),
    (a, b) => higher(a + actor.bonus, b + contester.bonus, draw) === 'actor',
  );
}
