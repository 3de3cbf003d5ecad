// The dice of a simple contest in a chain, with support and taunt (C6, C16).
import * as z from 'zod';
import { characterIn } from '#cast';
import { known, mapped, roll, type Throw, type Thrown } from '#kernel';
import type { Attribute } from '../character/character.ts';
import { CONTEST_ROLES, type ContestRole } from '../checks/dice.ts';
import { answer } from '../define-command.ts';
import type { ChainContest, Link, Side } from '../events.ts';
import { contestInPlay } from '../fight/parties.ts';
import { openContest, rankOf, topOf, whoInContest } from '../fight/queries.ts';
import type { Chain, Contest, ContestsTable, KeptThrow } from '../state.ts';

export function sideOf(
  table: ContestsTable,
  attribute: Attribute,
  { character, dice, faces, entered }: Thrown,
): Side {
  const sheet = characterIn(table.play, character);
  // A taunted character rolled two dice, and the lower counts.
  const side: Side = {
    who: whoInContest(table.play, sheet),
    attribute,
    score: sheet.attributes[attribute],
    die: known(dice[0]),
    faces,
    face: Math.min(...faces),
  };
  if (entered) side.entered = true;
  return side;
}

export function linksOf({ links }: Chain, link: number): Record<ContestRole, Link> {
  return { actor: known(links[link - 1]), contester: known(links[link]) };
}

/** G8: the faces that are in for the chain's contests, while others are still awaited. */
export function throwsSoFar({ state }: ContestsTable, chain: Chain): KeptThrow[] {
  const waiting = state.rolls.find(({ purpose }) => purpose.kind === 'chainContest');
  const link = topOf(chain);
  const entered = (waiting?.throws ?? []).flatMap((aThrow) =>
    'faces' in aThrow ? { ...aThrow, link } : [],
  );
  return [...chain.keptThrows.filter((kept) => !waiting || kept.link !== link), ...entered];
}

/** Sets the top link against the one under it. */
export function beginSimpleContest(
  table: ContestsTable,
  contest: Contest,
  chain: Chain,
  link: number,
): void {
  const links = linksOf(chain, link);
  const earlier = chain.remembered.find((remembered) => remembered.link === link);
  if (earlier) {
    const reread = (role: ContestRole): Side => {
      const { attribute, actor } = links[role];
      const { bid, ...side } = earlier[role];
      if (attribute === side.attribute) return side;
      return { ...side, attribute, score: characterIn(table.play, actor.id).attributes[attribute] };
    };
    return table.announce({
      type: 'contestRolled',
      contest: { link, actor: reread('actor'), contester: reread('contester') },
    });
  }
  const throwOf = ({ actor, die }: Link): Throw => ({
    character: actor.id,
    dice: contest.fighters[actor.id]?.taunted ? [die, die] : [die],
  });
  const orKept = (asked: Throw): Throw | Thrown => {
    const kept = chain.keptThrows.find(
      (old) =>
        old.link === link &&
        old.character === asked.character &&
        old.dice.join() === asked.dice.join(),
    );
    return kept ? { ...asked, faces: kept.faces, entered: kept.entered } : asked;
  };
  table.announce({ type: 'diceAwaited' });
  roll(
    table,
    { kind: 'chainContest', step: table.play.steps },
    mapped(CONTEST_ROLES, (role) => orKept(throwOf(links[role]))),
  );
}

export function chainContestRolled(table: ContestsTable, contest: Contest, throws: Thrown[]): void {
  const chain = known(contest.chain);
  const link = topOf(chain);
  const side = (role: ContestRole): Side => {
    const { attribute, actor } = linksOf(chain, link)[role];
    const rolled = sideOf(table, attribute, known(throws[CONTEST_ROLES.indexOf(role)]));
    if (contest.fighters[actor.id]?.supported) rolled.support = 'offered';
    return rolled;
  };
  table.announce({
    type: 'contestRolled',
    contest: { link, actor: side('actor'), contester: side('contester') },
  });
}

/** The side itself, unless its character's attribute, allegiance or support has changed. */
function sideNow({ play }: ContestsTable, contest: Contest, side: Side): Side {
  const sheet = characterIn(play, side.who.id);
  const [who, score] = [whoInContest(play, sheet), sheet.attributes[side.attribute]];
  const hasChosen = side.support && side.support !== 'offered';
  const support = hasChosen
    ? side.support
    : contest.fighters[who.id]?.supported
      ? 'offered'
      : undefined;
  if (score === side.score && who.role === side.who.role && support === side.support) return side;
  const { support: earlier, ...rest } = side;
  return { ...rest, who, score, ...(support && { support }) };
}

/** C7: dice that are out are read with the sheets as they stand. Returns whether that changed anything. */
export function followSheets(table: ContestsTable, contest: Contest): boolean {
  const [open, { step }] = [openContest(contest), contest];
  if (!open) return false;
  const actor = sideNow(table, contest, open.actor);
  const contester = sideNow(table, contest, open.contester);
  if (actor === open.actor && contester === open.contester) return false;
  table.announce({
    type: 'contestReread',
    contest: { link: open.link, actor, contester },
    ...(step.kind === 'bids' && step.sealed.length > 0 && { sealsDiscarded: true }),
  });
  if (step.kind !== 'rolling') table.announce({ type: 'stepEnded' });
  return true;
}

/** If both sides are supported, the higher rank number chooses first. */
export function nextToChoose(contest: Contest, open: ChainContest): ContestRole | undefined {
  const rank = (role: ContestRole) => rankOf(contest, open[role].who.id);
  return CONTEST_ROLES.filter((role) => open[role].support === 'offered').toSorted(
    (a, b) => rank(b) - rank(a),
  )[0];
}

export function rerolled(table: ContestsTable, contest: Contest, throws: Thrown[]): void {
  const open = known(openContest(contest));
  const { character, faces, entered } = known(throws[0]);
  const role = open.actor.who.id === character ? 'actor' : 'contester';
  const side: Side = { ...open[role], face: known(faces[0]), entered, support: 'rerolled' };
  table.announce({ type: 'supportUsed', role, side });
}

export function keptSide(contest: Contest, role: ContestRole): Side {
  return { ...known(openContest(contest))[role], support: 'kept' };
}

export const supportCommands = {
  useSupport: answer(
    'anyone',
    ['support'],
    { reroll: z.boolean() },
    (table, { reroll }, { role, character }) => {
      const side = keptSide(contestInPlay(table), role);
      if (!reroll) return table.announce({ type: 'supportUsed', role, side });
      table.announce({ type: 'diceAwaited' });
      roll(table, { kind: 'reroll', step: table.play.steps }, [{ character, dice: [side.die] }]);
    },
  ),
};
