import { sheetOrRemoved } from '#cast';
import { dropRolls, known, type Thrown, type WaitingRoll } from '#kernel';
import { topLink } from './chain/asking.ts';
import { followBids } from './chain/bids.ts';
import { lapsedLink, linkCheckRolled, resolveChain } from './chain/chain.ts';
import { followCue } from './cues/cues.ts';
import { chainContestRolled, followSheets, rerolled } from './chain/simple-contest.ts';
import { closeWindowIfCertain, passOnClaims } from './chain/window.ts';
import { checkRolled, simpleContestRolled } from './checks/checks.ts';
import type { Purpose } from './events.ts';
import { routSpentParties } from './fight/defeat.ts';
import { beginRound, initiativeRolled, regainPlace } from './fight/initiative.ts';
import { isStanding, liveChain, runningContest } from './fight/queries.ts';
import type { Contest, Contests, ContestsTable } from './state.ts';

/** Takes play forward until somebody must be asked. */
export function advance(table: ContestsTable): void {
  const contest = runningContest(table.play);
  if (contest) while (!contest.outcome && takeStep(table, contest));
  if (contest && !contest.outcome) passOnClaims(table, contest);
  dropRolls(table, (roll) => isStale(table, roll));
}

function isStale({ play }: ContestsTable, { purpose, throws }: WaitingRoll<Contests>): boolean {
  return 'step' in purpose
    ? purpose.step !== play.steps
    : throws.some(({ character }) => !play.characters[character]?.health);
}

function takeStep(table: ContestsTable, contest: Contest): boolean {
  // C3: whoever goes down loses their action, even if revived before their turn.
  // C24: so does whoever is bound for this round.
  const fallen = contest.ready.filter(
    (id) => !isStanding(table.play, id) || contest.fighters[id]?.bound === contest.round,
  );
  if (fallen.length) table.announce({ type: 'actionsLost', characters: fallen });

  if (regainPlace(table, contest)) return true;

  // C8: defeat waits until a whole chain has resolved, so an all-in blow still lands.
  const chain = liveChain(contest);
  if (!chain && contest.round > 0 && routSpentParties(table, contest)) return true;

  if (hasLapsed(table, contest)) {
    table.announce({ type: 'stepEnded' });
    return true;
  }
  const { step } = contest;
  if (step.kind !== 'between' && followSheets(table, contest)) return true;
  if (step.kind === 'window') return closeWindowIfCertain(table, contest, step.answered);
  if (step.kind === 'turn') return followCue(table, Boolean(table.campaign.post));
  if (step.kind === 'bids') return followBids(table, contest, step);
  if (step.kind === 'claim' && !contest.ready.includes(step.character)) {
    const { character } = step;
    const { name } = known(sheetOrRemoved(table.play, character));
    table.announce({ type: 'claimDropped', character, name, by: 'absence' });
    return true;
  }
  if (step.kind !== 'between') return false;

  // C9: the highest rank number acts first.
  const next = contest.ready.at(-1);
  if (chain) resolveChain(table, contest, chain);
  else if (next) table.announce({ type: 'turnBegan', character: next });
  else beginRound(table, contest);
  return true;
}

/** Whether the step is about someone who has since gone down or left (G1). */
function hasLapsed(table: ContestsTable, contest: Contest): boolean {
  const { step } = contest;
  const chain = liveChain(contest);
  switch (step.kind) {
    case 'between':
      return false;
    case 'turn':
      return step.character !== contest.ready.at(-1);
    case 'window':
    case 'claim':
      return !isStanding(table.play, topLink(contest).actor.id);
    default:
      return chain !== null && lapsedLink(table, chain) !== undefined;
  }
}

const CONTINUATIONS = {
  initiative: initiativeRolled,
  chainContest: chainContestRolled,
  reroll: rerolled,
  linkCheck: linkCheckRolled,
};

export function rolled(table: ContestsTable, purpose: Purpose, throws: Thrown[]): void {
  if (purpose.kind === 'check') checkRolled(table, purpose, throws);
  else if (purpose.kind === 'simpleContest') simpleContestRolled(table, purpose, throws);
  else CONTINUATIONS[purpose.kind](table, known(table.play.fight), throws);
}
