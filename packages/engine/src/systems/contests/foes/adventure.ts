import type { Adventure } from '#assembly';
import { numbered, several } from '#forecast';
import { BESTIARY } from './bestiary.ts';

const { smugglers, drowned } = BESTIARY;

export const adventure: Adventure = {
  title: 'The Dark Lighthouse',
  pitch:
    'The light at Gannet Point has failed, and the grain fleet is due at dawn. One evening, for about four characters.',
  chapters: [
    {
      title: 'The only boat',
      place: 'harbour-storm',
      text: 'Rain blows along the quay. Out on Gannet Point the lighthouse is dark for the third night running. One boat is still afloat, and the people loading it have covered their lanterns.',
      advice:
        'The smugglers did not put out the light, but they profit by it. Run a negotiation for the boat, and change it to a fight if it sours: spent energy stays spent. Beaten or persuaded, they tell of a bell that rings under the water.',
      sheets: numbered([
        smugglers.elite,
        ...several(2, smugglers.regular),
        ...several(2, smugglers.minion),
      ]),
    },
    {
      title: 'The causeway',
      place: 'harbour-night',
      text: 'The boat grounds short of the rock. Figures stand along the flooded causeway, knee-deep and evenly spaced, as if on guard. Somewhere below them a bell begins to toll.',
      advice:
        'These are the crew of the Petrel, wrecked while the keeper slept. Offer stealth first, and a fight if the party is discovered. A Wisdom check reads the name on their caps. Let the party rest at the foot of the tower.',
      sheets: numbered([
        drowned.elite,
        ...several(2, drowned.regular),
        ...several(3, drowned.minion),
      ]),
    },
    {
      title: 'The lamp room',
      place: 'ruins-night',
      text: 'A hundred and twelve wet steps. The keeper sits with his back to the cold lamp, seawater running from his sleeves. "If nobody sees the rocks," he says, "then it was nobody\'s fault." Far out, there are sails.',
      advice:
        'He drowned himself for shame. The party can fight him, or hold a negotiation to make him own the wreck; naming the Petrel earns the speaker support. If they lose, the first ship strikes, and its survivors are your next story.',
      sheets: numbered([
        drowned.boss,
        ...several(2, drowned.regular),
        ...several(2, drowned.minion),
      ]),
    },
  ],
};
