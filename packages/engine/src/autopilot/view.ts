import { listed, override } from '#kernel';
import type { ByType, SetupChanged, SharedPlay } from '#kernel';
import type { AutopilotEvent } from './events.ts';

export const evolveAutopilot: ByType<AutopilotEvent, [play: SharedPlay], void> = {
  autopilotHeld(play, { keys }) {
    if (keys) play.held = keys;
  },
  autopilotReleased(play) {
    delete play.held;
  },
};

export function pilotsLine({ about }: SetupChanged<object>) {
  if (!about) return undefined;
  const [names, { on, by, played }] = [listed(about.names), about];
  if (by === names) return override(`${names} ${on ? 'goes on' : 'is back from'} autopilot.`);
  const taken = played ? `takes ${names} off autopilot` : `takes over ${names}`;
  const deed = on ? `puts ${names} on autopilot` : taken;
  return override(`${by ?? 'The narrator'} ${deed}.`);
}
