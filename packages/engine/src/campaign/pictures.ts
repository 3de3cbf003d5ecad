import { z } from 'zod';
import type { View } from '#kernel';

export const pictureId = z.string().regex(/^[a-zA-Z\d]{8,32}$/);

/** The pictures that a view refers to, which are exactly those its owner may fetch. */
export function picturesIn({
  campaign,
  documents,
}: Pick<View, 'campaign' | 'documents'>): string[] {
  const holders = [
    ...campaign.handouts,
    ...Object.values(documents).flatMap(({ handouts, scenes }) => [...handouts, ...scenes]),
  ];
  return [
    ...new Set([...campaign.scenePictures, ...holders.flatMap(({ picture }) => picture ?? [])]),
  ];
}
