// The narrator's last word on a chain (G1, G3, C12, C15).
import * as z from 'zod';
import { requireCharacter } from '#campaign';
import { fightOf } from '#fight';
import { differences, id, known, refuse } from '#kernel';
import { entryIn, requireResult, restoreResult, resultOf, voidResult } from '#ledger';
import type { LedgerEntry } from '#ledger';
import { chainWithFaces } from '../checks/throws.ts';
import { command } from '../define-command.ts';
import type { ChainResult, ContestsResult, Link, Ruling } from '../events.ts';
import { ruling } from '../fields.ts';
import { partiesLeft, rout } from '../fight/defeat.ts';
import { runningContest, whoInContest } from '../fight/queries.ts';
import type { Chain, ContestsTable } from '../state.ts';
import { isHostileTo, targetInContest } from './actions.ts';
import { topLink } from './asking.ts';
import { rereadChain, rescored, resolvedAgain } from './rereading.ts';
import { canBePlayedAgain, changesCourse, rewind, rewindable } from './rewinding.ts';

function ruledOn(
  table: ContestsTable,
  link: Link,
  { target, check, ...ruling }: Ruling,
  isCurrent: boolean,
): Link {
  if (check && link.check?.face !== undefined)
    refuse('That check has been rolled. Void the action to ask for another.');
  if (target && link.effect === 'withdraw') refuse('Withdrawing has no target.');
  if (link.effect === 'overcome' && (target || ruling.damage || ruling.healing || ruling.condition))
    refuse('An obstacle is only overcome or not. Void the attempt to try another.');
  const ruled: Link = { ...link, ...ruling, ...(check && { check: { difficulty: check } }) };
  if (target) {
    const contest = table.play.fight;
    const aimedAt = isCurrent
      ? targetInContest(table, known(contest), target)
      : requireCharacter(table, target);
    if (aimedAt.obstacle) refuse(`${aimedAt.name} is an obstacle, and cannot be hurt or helped.`);
    ruled.target = whoInContest(table.play, aimedAt);
    if (contest) ruled.hostile = isHostileTo(contest, link.actor.id, target, ruled);
  }
  if (ruled.damage && !ruled.target) refuse('Damage needs a target.');
  return ruled;
}

function amendLink(table: ContestsTable, id: string, link: number, ruling: Ruling): void {
  const chain = rewindable(table, id);
  const entry = chain ? entryIn(table.play, id) : requireResult(table, id);
  if (entry && (entry.kind !== 'chain' || entry.void))
    refuse('That chain has been voided.', 'expired');
  const { links, contests } = known(chain ?? entry);
  const before = links[link] ?? refuse('That action is no longer in the chain.', 'expired');
  if (ruling.check && link < links.length - 1)
    refuse('That action has been contested, so the contest decides it.');
  if (ruling.check && link > 0)
    refuse('An interruption is settled by its contest, not by a check.');
  const after = ruledOn(table, before, ruling, Boolean(chain));
  if (!Object.keys(ruling).length) refuse('That changes nothing.');

  const amended: ChainResult = { id, kind: 'chain', links: links.with(link, after), contests };
  const ruled = ruling.attribute ? rescored(table, amended, link) : amended;

  // Damage or a condition on a link that is still to be settled changes no sum, so sealed bids stand.
  // Dice that are still coming in are read under the new attribute anyway, but a check's die may change.
  const isRead =
    contests.some((met) => met.link === link || met.link === link + 1) ||
    (before.check && table.play.fight?.step.kind === 'rolling');
  const mustReplay = before.fate || (isRead && (ruling.attribute || ruling.check));
  if (!chain || (mustReplay && !isWorthReplaying(table, chain, ruled))) {
    const settled = requireResult(table, id) as LedgerEntry<ChainResult>;
    if (!after.fate) refuse('That action never came to a result.');
    if (ruling.check) refuse('That action has been settled. Void it, and call for a check.');
    return rereadChain(table, settled, ruling.attribute ? resolvedAgain(ruled) : ruled, {
      link,
      ruling,
    });
  }
  table.announce({ type: 'linkAmended', link, amended: after, ruling });
  if (mustReplay) replay(table, ruled);
}

function replay(table: ContestsTable, result: ChainResult): void {
  table.announce({ type: 'resultReread', result, untold: true });
  rewind(table, 'reread');
}

function isWorthReplaying(table: ContestsTable, chain: Chain, ruled: ChainResult): boolean {
  if (chain.resolved && !changesCourse(table, chain, ruled)) return false;
  if (canBePlayedAgain(table, chain)) return true;
  return chain.resolved
    ? false
    : refuse('Someone in this chain has left it. Let it resolve, and then rule on it.');
}

export function correctChainFaces(
  table: ContestsTable,
  entry: LedgerEntry<ChainResult>,
  index: number,
  faces: number[],
): void {
  const chain = rewindable(table, entry.id);
  const result = chainWithFaces(resultOf(entry), index, faces);
  if (chain && isWorthReplaying(table, chain, result)) replay(table, result);
  else rereadChain(table, entry, resolvedAgain(result));
}

/** The latest chain is played back, so that everyone in it gets their action again. */
export function voidAnyResult(table: ContestsTable, entry: ContestsResult): void {
  if (rewindable(table, entry.id)) rewind(table, 'void');
  else voidResult(table, entry);
}

export function restoreAnyResult(table: ContestsTable, entry: LedgerEntry<ContestsResult>): void {
  if (entry.kind !== 'chain') return restoreResult(table, entry);
  if (!entry.links.every(({ fate }) => fate))
    refuse('That action never came to a result. It can be taken again.');
  restoreResult(table, entry);
  const contest = runningContest(table.play);
  if (!contest || contest.voided?.chain !== entry.id || contest.round !== entry.round) return;
  const { spent, routed } = contest.voided;
  const characters = spent.filter((id) => contest.ready.includes(id));
  if (characters.length) table.announce({ type: 'actionsLost', characters });
  if (!contest.chain)
    rout(
      table,
      contest,
      partiesLeft(contest).filter(({ id }) => routed.includes(id)),
    );
}

const linkFields = { chain: id, link: z.int().min(0) };

export const correctionCommands = {
  amendLink: command('narrator', { ...linkFields, ruling }, (table, { chain, link, ruling }) =>
    amendLink(table, chain, link, differences({}, ruling)),
  ),

  /** The claimant gets their action back, and the window reopens for the others (C11). */
  refuseLink: command('narrator', linkFields, (table, { chain: id, link }) => {
    const chain =
      rewindable(table, id) ??
      refuse('Play has moved on. You can void the whole chain.', 'expired');
    if (link !== chain.links.length - 1)
      refuse('Only the newest action can be refused. You can void the whole chain.', 'expired');
    if (link === 0) return rewind(table, 'void');
    if (!canBePlayedAgain(table, { ...chain, links: chain.links.slice(0, -1) }))
      refuse('Someone in this chain has left it since. You can void the whole chain.');
    if (chain.links.some(({ fate }) => fate)) rewind(table, 'reread');
    const { id: character, name } = topLink(fightOf(table.play)).actor;
    table.announce({ type: 'linkRefused', character, name });
  }),
};
