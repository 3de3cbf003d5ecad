import * as z from 'zod';
import { known, refuse, say } from '#kernel';
import { effectsFor, type Effect } from '#ledger';
import { CONTEST_ROLES, type ContestRole } from '../checks/dice.ts';
import { opponentOf, winnerOf } from '../checks/outcomes.ts';
import { answer } from '../define-command.ts';
import type { ChainContest, Side } from '../events.ts';
import { energyOf, openContest, partyOf, runningContest } from '../fight/queries.ts';
import { unsealed } from '../questions.ts';
import type { Contest, ContestsTable, Step } from '../state.ts';
import { pressure, settle } from './effects.ts';
import { chainOf } from './evolve.ts';

type Amounts = Record<ContestRole, number>;

function energies({ play }: ContestsTable, { actor, contester }: ChainContest): Amounts {
  return { actor: energyOf(play, actor.who.id), contester: energyOf(play, contester.who.id) };
}

/** C7. After a correction, bids that were already revealed stand if they can still be paid (G3). */
export function askForBids(table: ContestsTable, contest: Contest, open: ChainContest): void {
  const energy = energies(table, open);
  const earlier = contest.chain?.remembered.find(
    ({ link, winner }) => link === open.link && winner,
  );
  const bids = earlier && {
    actor: known(earlier.actor.bid),
    contester: known(earlier.contester.bid),
  };
  if (bids && CONTEST_ROLES.every((role) => bids[role] <= energy[role]))
    reveal(table, contest, open, bids);
  else table.announce({ type: 'bidsAsked', energy });
}

export function seal(
  table: ContestsTable,
  role: ContestRole,
  amount: number,
  zeroFor?: string,
): void {
  table.announce({ type: 'bidSealed', role, ...(zeroFor && { zeroFor }) });
  table.confide('server', { type: 'amountSealed', step: table.play.steps, role, amount });
}

function askAgain(table: ContestsTable, open: ChainContest, sealed: ContestRole[]): void {
  table.announce({
    type: 'bidsAsked',
    energy: energies(table, open),
    ...(sealed.length > 0 && { sealsDiscarded: true }),
  });
}

/** An undo, or a change in what losing costs, discards both seals unseen. */
export function discardSeals(table: ContestsTable): void {
  const contest = runningContest(table.play);
  if (contest?.step.kind === 'bids' && contest.step.sealed.length)
    askAgain(table, known(openContest(contest)), contest.step.sealed);
}

/** Returns whether the bids moved on: asked again after a change of energy, or revealed. */
export function followBids(
  table: ContestsTable,
  contest: Contest,
  step: Extract<Step, { kind: 'bids' }>,
): boolean {
  const open = known(openContest(contest));
  const energy = energies(table, open);
  if (CONTEST_ROLES.some((role) => energy[role] !== step.energy[role])) {
    askAgain(table, open, step.sealed);
    return true;
  }
  if (unsealed(step).length) return false;
  const amount = (role: ContestRole) =>
    step.sealed.includes(role) ? known(table.secret.seals[role]) : 0;
  reveal(table, contest, open, { actor: amount('actor'), contester: amount('contester') });
  return true;
}

/** Both bids are spent, win or lose, and support and taunt end here (C16). */
function costsOf({ who: { id: character }, bid, support, faces }: Side): Effect[] {
  const costs: Effect[] = bid ? [{ character, field: 'energy', by: -bid }] : [];
  if (support) costs.push({ character, field: 'supported', to: false });
  if (faces.length > 1) costs.push({ character, field: 'taunted', to: false });
  return costs;
}

function reveal(table: ContestsTable, contest: Contest, open: ChainContest, bids: Amounts): void {
  const sides = {
    actor: { bid: bids.actor, ...open.actor },
    contester: { bid: bids.contester, ...open.contester },
  };
  const winner = winnerOf(sides);
  table.stopUndo();
  table.announce({
    type: 'bidsRevealed',
    contest: { link: open.link, ...sides, winner },
    party: known(partyOf(contest, sides[winner].who.id)),
    effects: effectsFor(table, chainOf(table.play).id, [
      ...costsOf(sides.actor),
      ...costsOf(sides.contester),
    ]),
  });
  pressure(table, contest, sides[opponentOf(winner)].who.id);

  // C13: a contester who loses leaves the chain alone, and one who wins takes the link under it too.
  if (winner === 'actor') return settle(table, contest, open.link, 'foiled');
  settle(table, contest, open.link - 1, 'foiled');
  settle(table, contest, open.link, 'succeeded');
}

export const bidCommands = {
  sealBid: answer(
    'anyone',
    ['bid'],
    { amount: z.int('A bid is a whole number.') },
    (table, { amount }, { role, most, who }) => {
      if (amount < 0 || amount > most)
        refuse(
          `${who} has ${most} ${say(table.setup, 'energy')}, so the bid must be from 0 to ${most}.`,
        );
      seal(table, role, amount);
    },
  ),
};
