import { characterIn } from '#cast';
import { id, refuse, type CharacterId, type SeatId } from '#kernel';
import { deciderOf } from '../autopilot/pilots.ts';
import { answer } from '../define-command.ts';
import { contestInPlay } from '../fight/parties.ts';
import { partyOf, rankOf, runningContest } from '../fight/queries.ts';
import type { Contest, ContestsTable, ContestsView, Secret } from '../state.ts';
import { candidates, isAsked, onTheClock } from './asking.ts';

/** C19: the party's players see each answer. The narrator runs the opposition, so sees only their own. */
function shareAnswers(
  table: ContestsTable,
  contest: Contest,
  seat: SeatId,
  characters: CharacterId[],
  claimant: CharacterId | null,
): void {
  for (const party of contest.parties) {
    const members = characters.filter((id) => partyOf(contest, id) === party.id);
    if (!members.length) continue;
    const answers: Secret['answers'] = {};
    for (const id of members) answers[id] = id === claimant;
    const audience = [seat];
    for (const [id, player] of Object.entries(table.campaign.players))
      if (partyOf(contest, id) === party.id && !audience.includes(player)) audience.push(player);
    table.confide(audience, { type: 'answersShared', step: table.play.steps, answers });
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
  const { step, answers } = table.secret;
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
  const claimingSeats = claimants.map((id) => deciderOf(table.state, id));
  const passed = answered.filter((id) => !claimingSeats.includes(deciderOf(table.state, id)));
  table.announce({ type: 'claimWon', character: best, passed });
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
  /** `claim` is the character who interrupts, or null to let it happen. */
  answerWindow: answer(
    'anyone',
    ['window'],
    { claim: id.nullable() },
    (table, { claim }, { seat, characters }) => {
      if (claim && !characters.includes(claim)) refuse('That character cannot interrupt now.');
      table.announce({ type: 'windowAnswered', characters });
      shareAnswers(table, contestInPlay(table), seat, characters, claim);
    },
  ),
};
