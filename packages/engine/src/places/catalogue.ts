// The places that the web app has pictures of. One is a site in a mood, such as `harbour-night`.

/** `words` are what a scene might say of it. */
export const MOODS = {
  day: {
    name: 'Day',
    words: 'day daylight morning noon midday afternoon sunny sunlight sunlit breakfast',
  },
  dusk: {
    name: 'Dusk',
    words: 'dusk sunset sundown evening twilight dawn sunrise daybreak nightfall',
  },
  night: {
    name: 'Night',
    words: 'night tonight midnight moon moonlight moonlit dark darkness starlight',
  },
  storm: {
    name: 'Storm',
    words: 'storm stormy thunder lightning gale tempest rain raining downpour',
  },
} as const;
export type Mood = keyof typeof MOODS;

/** A site's first mood is its usual one. */
export const SITES = {
  harbour: {
    name: 'Harbour',
    moods: ['night', 'day', 'dusk', 'storm'],
    words: 'harbour harbor dock port quay',
  },
} as const satisfies Record<string, { name: string; moods: readonly Mood[]; words: string }>;

export type Site = keyof typeof SITES;
export type MoodOf<Id extends Site> = (typeof SITES)[Id]['moods'][number];
export type Place = { [Id in Site]: `${Id}-${MoodOf<Id>}` }[Site];

export const PLACES = Object.entries(SITES).flatMap(([site, { moods }]) =>
  moods.map((mood) => `${site}-${mood}` as Place),
);

export const isPlace = (text?: string): text is Place => PLACES.includes(text as Place);

export function partsOf(place: Place) {
  const [site, mood] = place.split('-') as [Site, Mood];
  return { site, mood };
}

/** The site in the first of these moods that it has, or else in its usual one. */
export const placeAt = (site: Site, moods: readonly Mood[] = []) =>
  moods.map((mood) => `${site}-${mood}`).find(isPlace) ??
  (`${site}-${SITES[site].moods[0]}` as Place);
