import type { StoryLine } from '@riposte/engine';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

/** Actions and their results are on the stage already. Talk belongs to its scene, and in a fight to its moment. */
export function latestTalk({ story, play: { fight } }: LiveTable): StoryLine[] {
  const recent = story.passages
    .slice(-10)
    .filter(({ seq }) => !story.struck.has(seq))
    .flatMap(({ lines }) => lines)
    // A handout is in the spotlight, and what is private comes as a sealed note: a neighbour may be looking.
    .filter(({ kind, message, isPrivate }) => kind !== 'speech' || (message && !isPrivate));
  const sceneBegan = recent.findLastIndex(({ kind }) => kind === 'scene');
  const movedOn = recent.findLastIndex(({ kind }) =>
    ['heading', 'action', 'result'].includes(kind),
  );
  return recent
    .filter(({ kind, isTalk }, index) => {
      if (index < sceneBegan) return false;
      if (!fight && (kind === 'speech' || isTalk)) return index > sceneBegan;
      const isRemark = kind === 'speech' || kind === 'override' || (kind === 'scene' && fight);
      return isRemark && index > movedOn;
    })
    .slice(fight ? -1 : -3);
}
