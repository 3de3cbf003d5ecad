import type { PushSettings } from '@riposte/protocol';

const [MINUTE_MS, DAY] = [60_000, 24 * 60];
/** Clocks may change in the night, so the end is walked to and not worked out. */
const STEP = 30;

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** The first moment from `now` that is outside a device's quiet hours. */
export function afterQuiet({ quiet, zone }: Pick<PushSettings, 'quiet' | 'zone'>, now: number) {
  if (!quiet) return now;
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone: zone, timeStyle: 'short' });
  const [from, to] = [minutesOf(quiet.from), minutesOf(quiet.to)];
  const length = (to - from + DAY) % DAY;
  for (let time = now; ;) {
    const gone = (minutesOf(clock.format(time)) - from + DAY) % DAY;
    if (gone >= length) return time;
    time += Math.min(STEP, length - gone) * MINUTE_MS - (time % MINUTE_MS);
  }
}
