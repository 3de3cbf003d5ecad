// The places that the web app has pictures of. One is a site in a mood, such as `harbour-night`.

export const MOODS = {
  day: 'Day',
  dusk: 'Dusk',
  night: 'Night',
  storm: 'Storm',
  rain: 'Rain',
  mist: 'Mist',
  snow: 'Snow',
  fire: 'Fire',
  torchlit: 'Torchlit',
  eerie: 'Eerie',
  calm: 'Calm',
  alarm: 'Alarm',
  dark: 'Lights out',
} as const;
export type Mood = keyof typeof MOODS;

/** A site's first mood is its usual one. */
export const SITES = {
  harbour: { name: 'Harbour', moods: ['night', 'day', 'dusk', 'storm', 'mist'] },
  town: { name: 'Market', moods: ['day', 'dusk', 'night', 'mist', 'fire'] },
  tavern: { name: 'Tavern', moods: ['night', 'day', 'dark'] },
  court: { name: 'Throne hall', moods: ['day', 'night', 'eerie'] },
  road: { name: 'Road', moods: ['dusk', 'day', 'night', 'storm'] },
  forest: { name: 'Forest', moods: ['day', 'dusk', 'night', 'mist'] },
  mountains: { name: 'Mountains', moods: ['day', 'dusk', 'night', 'snow'] },
  desert: { name: 'Desert', moods: ['dusk', 'day', 'night'] },
  ruins: { name: 'Ruins', moods: ['night', 'day', 'dusk', 'mist'] },
  crypt: { name: 'Crypt', moods: ['torchlit', 'night', 'eerie'] },
  cave: { name: 'Cavern', moods: ['eerie', 'day', 'fire'] },
  city: { name: 'City street', moods: ['rain', 'day', 'dusk', 'night'] },
  alley: { name: 'Alley', moods: ['night', 'rain', 'mist'] },
  study: { name: 'Study', moods: ['night', 'day', 'storm'] },
  station: { name: 'Station', moods: ['night', 'day', 'mist'] },
  orbit: { name: 'Orbit', moods: ['day', 'dusk', 'night'] },
  bridge: { name: "Ship's bridge", moods: ['calm', 'alarm', 'dark'] },
  corridor: { name: 'Corridor', moods: ['calm', 'alarm', 'dark'] },
  planet: { name: 'Alien world', moods: ['dusk', 'day', 'night'] },
} as const satisfies Record<string, { name: string; moods: readonly Mood[] }>;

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
