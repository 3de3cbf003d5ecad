// The odds that a table shows. Each is worked out from the sheets as they stand.
import { characterIn } from '#cast';
import { chanceThat, die } from '#dice';
import { known, type CharacterId, type Throw, type WaitingRoll } from '#kernel';
import { topLink } from './chain/asking.ts';
import { deedOf, type Deed, type Move } from './chain/deeds.ts';
import type { Attribute } from './character/character.ts';
import { CONTEST_DIE, type ContestRole } from './checks/dice.ts';
import { actorChance, bidBeats, checkChance, drawWinner, opponentOf } from './checks/outcomes.ts';
import type { Side } from './events.ts';
import { energyOf, openContest, whoInContest } from './fight/queries.ts';
import type { Contests, ContestsView, Play } from './state.ts';

export interface Contender {
  character: CharacterId;
  attribute: Attribute;
  die?: number;
  /** Once their die is in. */
  face?: number;
  taunted?: boolean;
}

/** The chance that `actor` wins a simple contest in which both bid alike. */
export function contestChance(play: Play, actor: Contender, contester: Contender): number {
  const prospectOf = ({ character, attribute, die = CONTEST_DIE, face, taunted }: Contender) => {
    const sheet = characterIn(play, character);
    const [who, bonus] = [whoInContest(play, sheet), sheet.attributes[attribute]];
    return face ? { who, die: 1, bonus: bonus + face - 1 } : { who, die, bonus, taunted };
  };
  const [first, second] = [prospectOf(actor), prospectOf(contester)];
  return actorChance(first, second, drawWinner(first.who, second.who));
}

/** The chance that a move beats the newest link, before support and bids. */
export const interruptChance = ({ play, setup }: ContestsView, id: CharacterId, move: Move) =>
  deedChance(play, id, deedOf(setup.weapons, characterIn(play, id), move));

export function deedChance(play: Play, id: CharacterId, deed: Deed): number {
  const contest = known(play.fight);
  const contender = (character: CharacterId, { attribute, die }: Omit<Contender, 'character'>) => ({
    character,
    attribute,
    die,
    taunted: contest.fighters[character]?.taunted,
  });
  const link = topLink(contest);
  return 1 - contestChance(play, contender(link.actor.id, link), contender(id, deed));
}

export function chanceOfThrow(
  { play }: ContestsView,
  { purpose, throws }: WaitingRoll<Contests>,
  { character }: Throw,
): number | undefined {
  const { attributes } = characterIn(play, character);
  if (purpose.kind === 'check')
    return checkChance(attributes[purpose.attribute], purpose.difficulty);
  if (purpose.kind === 'linkCheck') {
    const { attribute, check } = known(play.fight?.chain?.links[0]);
    return checkChance(attributes[attribute], known(check).difficulty);
  }
  if (purpose.kind !== 'simpleContest') return undefined;
  const [first, second] = throws.map((one) => ('faces' in one ? one.faces[0] : undefined));
  const chance = contestChance(
    play,
    { ...purpose.actor, face: first },
    { ...purpose.contester, face: second },
  );
  return character === purpose.actor.character ? chance : 1 - chance;
}

/** C16: how a new die is likely to compare. */
export const rerollChances = (side: Side) => ({
  better: chanceThat(die(side.die), (face) => face > side.face),
  worse: chanceThat(die(side.die), (face) => face < side.face),
});

/** The highest opposing bid that a bid beats, unless it beats all that they can make, or none. */
export function worthOfBid(
  play: Play,
  role: ContestRole,
  bid: number,
): number | 'certain' | 'loses' {
  const open = known(openContest(known(play.fight)));
  const beats = bidBeats(open, role, bid);
  if (beats < 0) return 'loses';
  return beats >= energyOf(play, open[opponentOf(role)].who.id) ? 'certain' : beats;
}
