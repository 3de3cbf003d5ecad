import { characterIn } from '#cast';
import {
  AUTOPILOT,
  known,
  listed,
  mapped,
  type Asking,
  type CharacterId,
  type SeatId,
} from '#kernel';
import { deciderOf } from './autopilot/pilots.ts';
import { candidates, isAsked } from './chain/asking.ts';
import { CONTEST_ROLES, type ContestRole } from './checks/dice.ts';
import { openContest, runningContest } from './fight/queries.ts';
import type { Contest, ContestsView, Question, Step } from './state.ts';

/** C7: a side with no energy bids 0 without being asked. */
export function unsealed(step: Extract<Step, { kind: 'bids' }>): ContestRole[] {
  return CONTEST_ROLES.filter((role) => step.energy[role] > 0 && !step.sealed.includes(role));
}

function whoAnswers({ campaign, play }: ContestsView, seat: SeatId, ids: CharacterId[]): string {
  if (seat === campaign.narrator) return 'the narrator';
  if (seat === AUTOPILOT) return 'the autopilot';
  return listed(ids.map((id) => characterIn(play, id).name));
}

/** A seat answers once for all its characters (C21). */
function windowQuestions(view: ContestsView, contest: Contest): (Question & Asking)[] {
  const bySeat = new Map<SeatId, CharacterId[]>();
  for (const id of candidates(contest)) {
    const seat = deciderOf(view, id);
    const others = bySeat.get(seat);
    if (others) others.push(id);
    else bySeat.set(seat, [id]);
  }
  return mapped([...bySeat], ([seat, characters]) => ({
    kind: 'window',
    characters,
    key: `${view.play.steps}.${seat}`,
    seat,
    who: whoAnswers(view, seat, characters),
    names: mapped(characters, (id) => characterIn(view.play, id).name),
    doing: 'to interrupt or let it happen',
    optional: !characters.some((id) => isAsked(view, contest, id)),
  }));
}

export function questions(view: ContestsView): (Question & Asking)[] {
  const contest = runningContest(view.play);
  if (!contest) return [];
  const { step } = contest;
  const about = <Kind extends Question['kind']>(
    kind: Kind,
    character: CharacterId,
    doing: string,
  ) => ({
    kind,
    character,
    key: `${view.play.steps}.${character}`,
    seat: deciderOf(view, character),
    who: characterIn(view.play, character).name,
    doing,
  });
  const inRole = (role: ContestRole) => known(openContest(contest))[role].who.id;

  switch (step.kind) {
    case 'turn':
      return [about('turn', step.character, 'to act')];
    case 'claim':
      return [about('claim', step.character, 'to say how they interrupt')];
    case 'window':
      return windowQuestions(view, contest);
    case 'support':
      return [{ role: step.role, ...about('support', inRole(step.role), 'to keep or reroll') }];
    case 'bids':
      return mapped(unsealed(step), (role) =>
        Object.assign(about('bid', inRole(role), 'to bid'), { role, most: step.energy[role] }),
      );
    default:
      return [];
  }
}
