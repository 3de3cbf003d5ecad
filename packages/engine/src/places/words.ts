// What a scene might say of each site and mood. Plurals need no entry.
import type { Mood, Site } from './catalogue.ts';
import type { Look } from './looks.ts';

export const SITE_WORDS: Record<Site, string> = {
  harbour:
    'harbour harbor dock port quay wharf pier jetty ship boat ferry sea coast shore beach bay island lighthouse tide waterfront',
  town: 'town village market marketplace square street city bazaar festival shop smithy rooftop',
  tavern: 'tavern inn pub alehouse taproom bar saloon hearth kitchen cottage feast',
  court:
    'court throne palace castle hall ballroom banquet coronation council temple cathedral church chapel nave',
  road: 'road crossroad highway journey trail field farm mill meadow moor countryside bridge toll',
  forest:
    'forest wood woodland grove glade clearing thicket jungle tree swamp marsh fen bog garden',
  mountains: 'mountain pass peak summit cliff gorge ravine ridge glacier watchtower',
  desert: 'desert dune sand oasis pyramid caravan wasteland',
  ruins: 'ruin abbey monastery shrine graveyard cemetery churchyard tower',
  crypt:
    'crypt tomb catacomb dungeon vault cellar barrow ossuary mausoleum undercroft prison cell sewer',
  cave: 'cave cavern grotto mine tunnel lair underground volcano',
  city: 'downtown avenue boulevard skyscraper hotel nightclub casino taxi neon',
  alley: 'alley alleyway backstreet slum',
  study: 'study library office archive manor mansion parlour parlor university museum',
  station: 'railway train platform terminus subway locomotive',
  orbit: 'orbit orbital satellite asteroid nebula spaceport spacewalk',
  bridge: 'starship spaceship spacecraft cockpit hyperspace',
  corridor: 'airlock bulkhead reactor medbay',
  planet: 'planet alien crater',
};

/** Words that mean somewhere else in a look: a bridge in space crosses no river. */
export const LOOK_WORDS: Record<Look, Partial<Record<Site, string>>> = {
  fantasy: { crypt: 'corridor passage', town: 'alley alleyway backstreet slum' },
  space: {
    city: 'city town street',
    orbit: 'station dock port harbour harbor space void fleet wreck',
    bridge: 'bridge ship helm freighter cruiser shuttle council court',
    corridor:
      'corridor deck hold bay hangar engine lab laboratory quarter brig cell prison vault hall tunnel office bar cantina market',
    planet: 'world moon surface colony outpost landing forest jungle road ruin temple',
  },
  mystery: {
    city: 'city town street square road market shop bridge rooftop bank theatre theater club',
    alley: 'warehouse yard lane',
    study: 'house room apartment precinct court hall',
    station: 'station',
  },
};

/** In running text these are seldom places, unless an article comes first: "you pass", "it is mine". */
export const FALSE_FRIENDS =
  /(?<!\b(?:the|an?) )\b(?:pass|mine|train|study|bar|hold|square|toll|trail|ruin)(?:e?s)?\b/gi;

export const MOOD_WORDS: Record<Mood, string> = {
  day: 'day daylight morning noon midday afternoon sunny sunlight sunlit breakfast',
  dusk: 'dusk sunset sundown evening twilight dawn sunrise daybreak nightfall',
  night: 'night tonight midnight moonlight moonlit dark darkness starlight',
  storm: 'storm stormy thunder lightning gale tempest rain raining rainy downpour',
  rain: 'rain raining rainy drizzle downpour wet storm',
  mist: 'mist misty fog foggy haze smog',
  snow: 'snow snowy blizzard winter frozen ice storm',
  fire: 'fire burning burn ablaze flame siege lava volcano dragon',
  torchlit: 'torch torchlight torchlit candle',
  eerie: 'eerie haunted ghost ghostly cursed undead spectral ritual',
  calm: 'calm quiet',
  alarm: 'alarm alert klaxon siren attack battle boarding boarder breach emergency',
  dark: 'dark darkness derelict abandoned deserted blackout adrift closed',
};
