// After an undo the autopilot would only make the same move again, so that one is the narrator's.
import { AUTOPILOT, type Table } from '#kernel';

export function holdAutopilot(table: Table): void {
  const { system, state } = table;
  const before = system.questions(state);
  if (!before.some(({ seat, optional }) => seat === AUTOPILOT && !optional)) return;
  // A question's key may name its seat, so they are read as they will be asked.
  const keys = system
    .questions({ ...state, play: { ...state.play, held: [] } })
    .filter(({ key, seat }) => !before.some((was) => was.key === key && was.seat === seat))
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
