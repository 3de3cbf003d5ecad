import { z } from 'zod';
import type { View } from '../kernel/types.ts';

export const pictureId = z.string().regex(/^[a-zA-Z\d]{8,32}$/);

/** The pictures that a view refers to, which are exactly those its owner may fetch. */
export function picturesIn({ campaign, papers }: Pick<View, 'campaign' | 'papers'>): string[] {
  const holders = [
    ...campaign.handouts,
    ...Object.values(papers).flatMap(({ handouts, scenes }) => [...handouts, ...scenes]),
  ];
  return [
    ...new Set([...campaign.scenePictures, ...holders.flatMap(({ picture }) => picture ?? [])]),
  ];
}
