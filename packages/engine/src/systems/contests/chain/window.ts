import * as z from 'zod';
import { actingSeat } from '#campaign';
import { characterIn } from '#cast';
import { AUTOPILOT, id, mapped, ownWords, refuse, withKey, type CharacterId } from '#kernel';
import { deciderOf } from '../autopilot/pilots.ts';
import { answer, command } from '../define-command.ts';
import { move } from '../fields.ts';
import { contestInPlay } from '../fight/parties.ts';
import { rankOf, runningContest } from '../fight/queries.ts';
import type { Contest, ContestsTable, ContestsView } from '../state.ts';
import {
  candidates,
  confidants,
  hasHeardClaim,
  isAsked,
  onTheClock,
  sitsOut,
  topLink,
} from './asking.ts';
import { announceLink, linkIfLegal, linkOf } from './actions.ts';

const claimBy = ({ play }: ContestsTable, claimant: CharacterId) => ({
  type: 'answersShared' as const,
  step: play.steps,
  answers: withKey({}, claimant, true),
});

/**
 * C19: an answer with no claim reads as a pass, so a seat that joins a claimant's side in an open
 * window must hear of the claim. So must one whose secrets an undo has taken back to before then.
 */
export function passOnClaims(table: ContestsTable, contest: Contest): void {
  const { step, answers } = table.secret;
  if (!table.isWatched || contest.step.kind !== 'window' || step !== table.play.steps) return;
  for (const claimant of contest.step.answered.filter((id) => answers[id])) {
    const unaware = confidants(table.state, contest, claimant).filter(
      (seat) => !hasHeardClaim(table.state, seat, claimant),
    );
    if (unaware.length) table.passOn(unaware, claimBy(table, claimant));
  }
}

/** Passes, in the open, for those who did not answer. */
export function passFor(
  table: ContestsTable,
  characters: CharacterId[],
  by: 'clock' | 'narrator',
): void {
  table.announce({
    type: 'windowAnswered',
    characters,
    by,
    names: characters.map((id) => characterIn(table.play, id).name),
  });
}

/** C19: closes the window as soon as its result is certain. Returns whether it did. */
export function closeWindowIfCertain(
  table: ContestsTable,
  contest: Contest,
  answered: CharacterId[],
): boolean {
  const { step, answers, claimed } = table.secret;
  const claimants = step === table.play.steps ? contest.ready.filter((id) => answers[id]) : [];
  // C11: the lowest rank number gets it, whoever tapped first.
  const [best] = claimants;
  const couldWin = (id: CharacterId) => !best || rankOf(contest, id) < rankOf(contest, best);
  if (candidates(contest).some((id) => couldWin(id) && isAsked(table.state, contest, id)))
    return false;

  if (!best) {
    table.announce({ type: 'stepEnded' });
    return true;
  }
  // Picking one character to claim with is not a pass for the seat's others.
  const claimingSeats = mapped(claimants, (id) => deciderOf(table.state, id));
  const passed = answered.filter((id) => !claimingSeats.includes(deciderOf(table.state, id)));
  table.announce({ type: 'claimWon', character: best, passed });

  // Play may have overtaken the move since it was claimed. Its owner is then asked for another.
  const [intent, contested] = [claimed?.[best], topLink(contest)];
  const link = intent && linkIfLegal(table, contest, best, intent, contested);
  if (link) announceLink(table, link, contested);
  return true;
}

/** The clock runs while anyone but the target is undecided (C20). */
export function windowTimer(view: ContestsView): { key: string; seconds: number } | null {
  const contest = runningContest(view.play);
  const seconds = view.setup.windowSeconds;
  return contest && seconds && onTheClock(view, contest).length
    ? { key: String(view.play.steps), seconds }
    : null;
}

export function windowTimeUp(table: ContestsTable): void {
  passFor(table, onTheClock(table.state, contestInPlay(table)), 'clock');
}

export function forgetAnswers(table: ContestsTable): void {
  if (runningContest(table.play)?.step.kind === 'window')
    table.announce({ type: 'windowReopened' });
}

export const windowCommands = {
  /**
   * `claim` is the character who interrupts, or null to let it happen. A claim with a `move` is
   * announced as soon as it wins. `sitOut` is "Not this round" (C21).
   */
  answerWindow: answer(
    'anyone',
    ['window'],
    {
      claim: id.nullable(),
      move: move.optional(),
      target: id.optional(),
      words: ownWords,
      sitOut: z.boolean().optional(),
    },
    (table, { claim, move, target, words, sitOut }, { seat, characters }) => {
      const contest = contestInPlay(table);
      if (claim && !characters.includes(claim)) refuse('That character cannot interrupt now.');
      if (move && !claim) refuse('Say who makes that move.');
      if (!move && (target || words)) refuse('A target or words need a move to go with them.');
      if (sitOut && (claim || seat === AUTOPILOT))
        refuse('Only someone who lets it happen can sit the round out.');

      table.announce({ type: 'windowAnswered', characters });
      if (claim) table.confide(confidants(table.state, contest, claim), claimBy(table, claim));
      if (sitOut) table.announce({ type: 'satOut', seat, round: contest.round });
      if (!claim || !move) return;
      const intent = { move, ...(target && { target }), ...(words && { words }) };
      linkOf(table, contest, claim, intent, topLink(contest));
      const step = table.play.steps;
      table.confide('server', { type: 'moveClaimed', step, character: claim, intent });
    },
  ),

  /** Takes back "Not this round". */
  askMeAgain: command('anyone', {}, (table) => {
    const seat = actingSeat(table).id;
    if (!sitsOut(contestInPlay(table), seat))
      refuse('You are not sitting this round out.', 'expired');
    table.announce({ type: 'satOut', seat, round: 0 });
  }),
};
