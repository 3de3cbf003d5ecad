// The dice of a simple contest in a chain, with support and taunt (C6, C16).
import { z } from 'zod';
import { known } from '../../kernel/refusal.ts';
import { roll } from '../../kernel/rolls.ts';
import type { Throw, Thrown } from '../../kernel/types.ts';
import type { Attribute } from './character.ts';
import { answer } from './fields.ts';
import { contestInPlay } from './parties.ts';
import { openContest, rankOf, topOf, whoIs } from './standing.ts';
import {
  ROLES,
  type Chain,
  type ChainContest,
  type Contest,
  type ContestsTable,
  type KeptThrow,
  type Link,
  type Role,
  type Side,
} from './state.ts';

export function sideOf(
  table: ContestsTable,
  attribute: Attribute,
  { character, dice, faces, entered }: Thrown,
): Side {
  const sheet = known(table.play.characters[character]);
  // A taunted character rolled two dice, and the lower counts.
  return {
    who: whoIs(table.play, sheet),
    attribute,
    score: sheet.attributes[attribute],
    die: known(dice[0]),
    faces,
    face: Math.min(...faces),
    entered,
  };
}

export function linksOf({ links }: Chain, link: number): Record<Role, Link> {
  return { actor: known(links[link - 1]), contester: known(links[link]) };
}

/** G8: the faces that are in for the chain's contests, while others are still awaited. */
export function throwsSoFar({ state }: ContestsTable, chain: Chain): KeptThrow[] {
  const waiting = state.rolls.find(({ purpose }) => purpose.kind === 'chainContest');
  const link = topOf(chain);
  const entered = (waiting?.throws ?? []).flatMap((aThrow) =>
    'faces' in aThrow ? { ...aThrow, link } : [],
  );
  return [...(chain.keptThrows ?? []).filter((kept) => !waiting || kept.link !== link), ...entered];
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
    const reread = (role: Role): Side => {
      const { attribute, actor } = links[role];
      const { bid, ...side } = earlier[role];
      return {
        ...side,
        attribute,
        score: known(table.play.characters[actor.id]).attributes[attribute],
      };
    };
    return table.announce({
      type: 'contestRolled',
      contest: { link, actor: reread('actor'), contester: reread('contester') },
    });
  }
  const throwOf = ({ actor, die, text }: Link): Throw =>
    contest.entrants[actor.id]?.taunted
      ? { character: actor.id, dice: [die, die], label: `${text} (taunted: the lower counts)` }
      : { character: actor.id, dice: [die], label: text };
  const orKept = (asked: Throw): Throw | Thrown => {
    const kept = chain.keptThrows?.find(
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
    ROLES.map((role) => orKept(throwOf(links[role]))),
  );
}

export function chainContestRolled(table: ContestsTable, contest: Contest, throws: Thrown[]): void {
  const chain = known(contest.chain);
  const link = topOf(chain);
  const side = (role: Role): Side => {
    const { attribute, actor } = linksOf(chain, link)[role];
    const support = contest.entrants[actor.id]?.supported && { support: 'offered' as const };
    return { ...sideOf(table, attribute, known(throws[ROLES.indexOf(role)])), ...support };
  };
  table.announce({
    type: 'contestRolled',
    contest: { link, actor: side('actor'), contester: side('contester') },
  });
}

/** If both sides are supported, the higher rank number chooses first. */
export function nextToChoose(contest: Contest, open: ChainContest): Role | undefined {
  const rank = (role: Role) => rankOf(contest, open[role].who.id);
  return ROLES.filter((role) => open[role].support === 'offered').toSorted(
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

export function keptSide(contest: Contest, role: Role): Side {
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
      roll(table, { kind: 'reroll', step: table.play.steps }, [
        { character, dice: [side.die], label: 'Reroll: the new die stands' },
      ]);
    },
  ),
};
