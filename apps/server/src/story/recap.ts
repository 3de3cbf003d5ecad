import { refuse, SHARED_SCREEN, type Passage, type StoryLine } from '@riposte/engine';
import type { Recap } from '@riposte/protocol';
import type { Store } from '../storage/store.ts';
import { passagesBetween, type SeatContext } from './reader.ts';

/** Leaves out what the narrator voided or read again. */
function withoutVoided(told: StoryLine[]): StoryLine[] {
  const lines: StoryLine[] = [];
  let begun = 0;
  for (const line of told) {
    if (line.exchange === 'begun') begun = lines.length;
    if (line.exchange === 'reversed')
      lines.push(
        ...lines.splice(begun).filter(({ recap }) => recap === 'scenes' || recap === 'canon'),
      );
    if (line.recap) lines.push(line);
  }
  return lines;
}

/** What a session came to, from the public story, less what was undone. It is the same for everyone. */
export async function recapOf(
  store: Store,
  seatContext: SeatContext,
  number: number,
): Promise<Recap> {
  const { from, to } =
    seatContext.state.campaign.sessions[number - 1] ??
    refuse('There has been no such session.', 'malformed');
  const kept = new Map<number, Passage['lines']>();
  for await (const passages of passagesBetween(
    store,
    { ...seatContext, seat: SHARED_SCREEN },
    from,
    to,
  )) {
    for (const { seq, lines, strikes } of passages) {
      if (strikes) kept.delete(strikes);
      if (lines.some(({ recap, exchange }) => recap ?? exchange)) kept.set(seq, lines);
    }
  }
  const lines = withoutVoided([...kept.values()].flat());
  const part = (name: keyof Recap) =>
    lines.filter(({ recap }) => recap === name).map(({ text }) => text);
  return {
    scenes: part('scenes'),
    contests: part('contests'),
    wounds: part('wounds'),
    canon: part('canon'),
  };
}
