// How a table is dressed. Each look's colours and type are in the web app's theme.
import type { Place, Site } from './catalogue.ts';

export const LOOK_IDS = ['fantasy', 'space', 'mystery'] as const;
export type Look = (typeof LOOK_IDS)[number];

/** `place` stands behind the table when nothing chooses another, and `sites` are offered first. */
export const LOOKS: Record<Look, { name: string; place: Place; sites: Site[] }> = {
  fantasy: { name: 'Fantasy', place: 'road-dusk', sites: [] },
  space: { name: 'Space', place: 'orbit-day', sites: ['orbit', 'bridge', 'corridor', 'planet'] },
  mystery: {
    name: 'City mystery',
    place: 'city-rain',
    sites: ['city', 'alley', 'study', 'station'],
  },
};
