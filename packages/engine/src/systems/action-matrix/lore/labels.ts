import type { Character } from '../character/character.ts';

export const LABELS = ['Detail', 'Lore'] as const;
export type Label = (typeof LABELS)[number];

/** M15: the point that adding one costs, or none for a free Detail. */
export const priceOf = ({ freeDetail }: Character, label: Label) =>
  label === 'Lore' ? 'gold' : freeDetail ? undefined : 'starPoints';
