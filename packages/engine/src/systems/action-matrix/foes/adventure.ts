import type { Adventure } from '#assembly';
import { numbered, several } from '#forecast';
import { MACHINES, PEOPLE } from './bestiary.ts';

export const adventure: Adventure = {
  title: 'The Night Train to Vell',
  pitch:
    "A city's only copy of its charter is on a train to the border, in the luggage of the woman who stole it. One evening, for about four characters.",
  chapters: [
    {
      title: 'The dining car',
      place: 'station-night',
      text: 'Lamps swing over white tablecloths. The Margravine dines alone at the far end, a small brass key on a ribbon at her wrist. The border is three hours off, and a guard has started checking tickets. You have none.',
      advice:
        'Let each player try a different row: Influence on the guards, Consider to learn that the key fits a furnace and not a trunk, Fiddle to lift it. Oppose anything aimed at the Margravine with her dice. Write each mixed result down as a Detail.',
      sheets: numbered([PEOPLE.magnate, ...several(2, PEOPLE.guard)]),
    },
    {
      title: 'Along the roof',
      place: 'mountains-snow',
      text: 'The door to the baggage car has been welded shut. That leaves the roof, the sleet, and a slim figure in a mask who seems to have been waiting up here for some time. Ahead, the line runs into a tunnel.',
      advice:
        'Start a fight. At the end of round 2 the tunnel comes: ask everyone for a Reflexes save, flagged as a threat to take them out of the scene. The duellist has not been paid, and can be turned.',
      sheets: numbered([PEOPLE.duellist, ...several(4, MACHINES.beetle)]),
    },
    {
      title: 'The baggage car',
      place: 'station-mist',
      text: 'There is no baggage. There is an iron stove on four legs, and behind its glass door lies the charter, on a bed of unlit coal. The stove stands up. Somewhere inside it, a flint begins to click.',
      advice:
        'The coal catches after round 3. The key opens the door with no roll; without it, that takes two Fiddle successes, or felling the furnace. Its attacks reach two targets. End by asking who reads the charter aloud, and make that Lore.',
      sheets: numbered([MACHINES.engine, ...several(3, MACHINES.porter)]),
    },
  ],
};
