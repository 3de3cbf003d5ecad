import type { MoodOf, Site } from '@riposte/engine/places';
import * as alley from './places/alley.ts';
import * as bridge from './places/bridge.ts';
import * as cave from './places/cave.ts';
import * as city from './places/city.ts';
import * as corridor from './places/corridor.ts';
import * as court from './places/court.ts';
import * as crypt from './places/crypt.ts';
import * as desert from './places/desert.ts';
import * as forest from './places/forest.ts';
import * as harbour from './places/harbour.ts';
import * as mountains from './places/mountains.ts';
import * as orbit from './places/orbit.ts';
import * as planet from './places/planet.ts';
import * as road from './places/road.ts';
import * as ruins from './places/ruins.ts';
import * as station from './places/station.ts';
import * as study from './places/study.ts';
import * as tavern from './places/tavern.ts';
import * as town from './places/town.ts';
import { tone, type Light, type Painting } from './tools/light.ts';
import { Pen } from './tools/pen.ts';
import { band } from './tools/shapes.ts';

/** The type holds these to the engine's catalogue, mood for mood. */
const PAINTINGS: { [Id in Site]: Painting<MoodOf<Id>> } = {
  alley,
  bridge,
  cave,
  city,
  corridor,
  court,
  crypt,
  desert,
  forest,
  harbour,
  mountains,
  orbit,
  planet,
  road,
  ruins,
  station,
  study,
  tavern,
  town,
};

function svgOf({ draw }: Painting, light: Light): string {
  const pen = new Pen();
  const dark = light.land[2];
  draw(pen, light);
  // Faces and cards lie over the lower part, so it sinks into shadow.
  pen.fill(band(560), pen.down(560, 900, [dark, 0], [dark, 0.25], [dark, 0.7]));
  return pen.toString();
}

/** Every place in every mood, with the colours that stand in for it while it loads. */
export const paintAll = () =>
  Object.entries<Painting>(PAINTINGS).flatMap(([site, painting]) =>
    Object.entries(painting.moods).map(([mood, light]) => ({
      place: `${site}-${mood}`,
      svg: svgOf(painting, light),
      tints: [tone(light, 0.6), tone(light, 0.2), tone(light, 0.6), light.land[2]].join(),
    })),
  );
