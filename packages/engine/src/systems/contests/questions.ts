import { listed } from '../../campaign/names.ts';
import { AUTOPILOT } from '../../kernel/autopilot.ts';
import { known } from '../../kernel/refusal.ts';
import type { Asking, CharacterId, SeatId } from '../../kernel/types.ts';
import { candidates, isAsked } from './asking.ts';
import { deciderOf } from './pilots.ts';
import { openContest, runningContest } from './standing.ts';
import {
  ROLES,
  type Contest,
  type ContestsView,
  type Question,
  type Role,
  type Step,
} from './state.ts';

/** C7: a side with no energy bids 0 without being asked. */
export function unsealed(step: Extract<Step, { kind: 'bids' }>): Role[] {
  return ROLES.filter((role) => step.energy[role] > 0 && !step.sealed.includes(role));
}

function whoAnswers({ campaign, play }: ContestsView, seat: SeatId, ids: CharacterId[]): string {
  if (seat === campaign.narrator) return 'the narrator';
  if (seat === AUTOPILOT) return 'the autopilot';
  return listed(ids.map((id) => known(play.characters[id]).name));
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
  return [...bySeat].map(([seat, characters]) => ({
    kind: 'window',
    characters,
    key: `${view.play.steps}.${seat}`,
    seat,
    who: whoAnswers(view, seat, characters),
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
    who: known(view.play.characters[character]).name,
    doing,
  });
  const inRole = (role: Role) => known(openContest(contest))[role].who.id;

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
      return unsealed(step).map((role) =>
        Object.assign(about('bid', inRole(role), 'to bid'), { role, most: step.energy[role] }),
      );
    default:
      return [];
  }
}
