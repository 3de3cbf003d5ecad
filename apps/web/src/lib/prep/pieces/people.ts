import { capitalised, folded, stemOf } from '@riposte/engine';
import type { Written } from '@riposte/engine/prep';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';
import { counted, joined } from '$lib/ui/text.ts';

type Person = Omit<Written<'character'>, 'kind'>;

export const nameOf = ({ name, count }: Person) => (count > 1 ? `${name} ×${count}` : name);

export const faceFor = ({ name, side, face }: Person) => ({
  name,
  face,
  role: side === 'neutral' ? undefined : side === 'obstacle' ? ('hazard' as const) : side,
});

/** Such as "6 scenes, 12 people". An obstacle is nobody. */
export function contentsInWords(scenes: number, characters: Pick<Person, 'side'>[]): string {
  const { length } = characters.filter(({ side }) => side !== 'obstacle');
  return joined([counted(scenes, 'scene'), length && counted(length, 'person', 'people')], ', ');
}

export function standingOf({ side, rank, sheets }: Person, system: string): string {
  const numbers = sheets?.[system] ? 'own sheet' : (rank ?? (side !== 'neutral' && 'regular'));
  return joined([capitalised(side), numbers], ', ');
}

/** Those left behind in an earlier scene do not count. */
export const isInScene = ({ cast, campaign }: LiveTable, { name }: Person) =>
  cast.some(
    (one) =>
      one.role !== 'player' &&
      typeof campaign.positions[one.id] === 'string' &&
      folded(stemOf(one.name)) === folded(stemOf(name)),
  );
