import { z } from 'zod';
import { known, refuse } from '../../kernel/refusal.ts';
import { pressure, settle } from './effects.ts';
import { answer } from './fields.ts';
import { opponentOf, winnerOf } from './outcomes.ts';
import { unsealed } from './questions.ts';
import { energyOf, openContest, partyOf, runningContest } from './standing.ts';
import {
  ROLES,
  type ChainContest,
  type Change,
  type Contest,
  type ContestsTable,
  type Role,
  type Side,
  type Step,
} from './state.ts';

type Amounts = Record<Role, number>;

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
  if (bids && ROLES.every((role) => bids[role] <= energy[role])) reveal(table, contest, open, bids);
  else table.announce({ type: 'bidsAsked', energy });
}

export function seal(table: ContestsTable, role: Role, amount: number, zeroFor?: string): void {
  table.announce({ type: 'bidSealed', role, ...(zeroFor && { zeroFor }) });
  table.confide('server', { type: 'amountSealed', step: table.play.steps, role, amount });
}

function askAgain(table: ContestsTable, open: ChainContest, sealed: Role[]): void {
  table.announce({
    type: 'bidsAsked',
    energy: energies(table, open),
    ...(sealed.length > 0 && { sealsDiscarded: true }),
  });
}

/** An undo discards both seals unseen. */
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
  if (ROLES.some((role) => energy[role] !== step.energy[role])) {
    askAgain(table, open, step.sealed);
    return true;
  }
  if (unsealed(step).length) return false;
  const amount = (role: Role) => (step.sealed.includes(role) ? known(table.secret.seals[role]) : 0);
  reveal(table, contest, open, { actor: amount('actor'), contester: amount('contester') });
  return true;
}

/** Both bids are spent, win or lose, and support and taunt end here (C16). */
function costOf(contest: Contest, { who, bid, support, faces }: Side): Change {
  const { supported, taunted } = known(contest.entrants[who.id]);
  return {
    character: who.id,
    ...(bid && { energy: -bid }),
    ...(supported && support && { supported: false }),
    ...(taunted && faces.length > 1 && { taunted: false }),
  };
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
    changes: ROLES.map((role) => costOf(contest, sides[role])),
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
        refuse(`${who} has ${most} energy, so the bid must be from 0 to ${most}.`);
      seal(table, role, amount);
    },
  ),
};
