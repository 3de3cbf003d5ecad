// After an undo the autopilot or standing orders would only make the same move again, so that one is a person's.
import { AUTOPILOT, type SeatId, type Table } from '#kernel';
import { isAway } from '../orders/state.ts';

export function holdAutopilot(table: Table): void {
  const { system, state } = table;
  const before = system.questions(state);
  const isAbsent = (seat: SeatId) => isAway(table.campaign, seat);
  if (!before.some(({ seat, optional }) => (seat === AUTOPILOT || isAbsent(seat)) && !optional))
    return;
  // A question's key may name its seat, so they are read as they will be asked.
  const keys = system
    .questions({ ...state, play: { ...state.play, held: [] } })
    .filter(
      ({ key, seat }) =>
        isAbsent(seat) || !before.some((was) => was.key === key && was.seat === seat),
    )
    .map(({ key }) => key);
  if (keys.length) table.announce({ type: 'autopilotHeld', keys });
}

/** It goes on once any of the held questions is settled. Returns whether it does so now. */
export function releaseAutopilot(table: Table): boolean {
  const { held } = table.play;
  if (!held) return false;
  const asked = table.system.questions(table.state).map(({ key }) => key);
  if (held.every((key) => asked.includes(key))) return false;
  table.announce({ type: 'autopilotReleased' });
  return true;
}
