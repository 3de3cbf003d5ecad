import { expect, test } from 'vitest';
import { PLACES, SITES, type Site } from './catalogue.ts';
import { placeOf, suggestPlace } from './choosing.ts';
import { LOOK_IDS, LOOKS } from './looks.ts';
import { SITE_WORDS } from './words.ts';

test.each([
  ['Ambush at the docks', '', 'harbour-night'],
  ['THE DOCKS AT DAWN', '', 'harbour-dusk'],
  ['The harbour tavern', '', 'tavern-night'],
  ['The tavern by the harbour', '', 'tavern-night'],
  ['The marshes', 'Fog lies on the water.', 'forest-mist'],
  ["The dragon's lair", '', 'cave-fire'],
  ['The crypt', 'The forest, the trees and the woods are behind you.', 'crypt-torchlit'],
  ['Lost', 'You left the road. Trees close in, and the wood is dark.', 'forest-night'],
  ['A storm over the desert', '', 'desert-dusk'],
  ['A meeting at midnight', '', 'road-night'],
  ['An important report on the dockers', '', 'road-dusk'],
  ['A quarrel', '"That is mine," she says, as you pass into the inn.', 'tavern-night'],
  ['Down', 'A cart rolls out of the mine.', 'cave-eerie'],
  ['Fog in the alley', '', 'town-mist'],
  ['Aboard the starship', '', 'bridge-calm'],
  ['مرفأ 🌊 constructor undefined', '', 'road-dusk'],
])('"%s" and "%s" suggest %s', (title, text, place) => {
  expect(suggestPlace({ title, text })).toBe(place);
});

test.each([
  ['Attack on the bridge', ['road-dusk', 'bridge-alarm', 'city-rain']],
  ['The station', ['road-dusk', 'orbit-day', 'station-night']],
  ['The streets at night', ['town-night', 'city-night', 'city-night']],
])('"%s" is read by the look', (title, places) => {
  expect(LOOK_IDS.map((look) => suggestPlace({ look, title }))).toEqual(places);
});

test('a chosen place is kept, whatever the scene says', () => {
  for (const place of PLACES) expect(placeOf({ place, title: 'The docks' })).toBe(place);
});

test.each(LOOK_IDS)('an unknown place falls back to the words, and then to the %s look', (look) => {
  for (const place of [
    undefined,
    '',
    'moonbase-noon',
    'harbour-snow',
    '../harbour-day',
    '__proto__',
  ])
    expect(placeOf({ look, place })).toBe(LOOKS[look].place);
  expect(placeOf({ look, place: 'moonbase-noon', title: 'The cave' })).toBe('cave-eerie');
});

test('no word belongs to two sites, where one would hide the other', () => {
  const words = (Object.keys(SITES) as Site[]).flatMap((site) => SITE_WORDS[site].split(' '));
  expect(words.filter((word, index) => words.indexOf(word) !== index)).toEqual([]);
});
