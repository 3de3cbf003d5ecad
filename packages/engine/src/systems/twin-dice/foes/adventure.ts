import type { Adventure } from '#assembly';
import { numbered, several } from '#forecast';
import { known } from '#kernel';
import { READY_MADE } from '../character/ready-made.ts';

const npcs = (count: number, name: string) =>
  numbered(
    several(
      count,
      known(
        Object.values(READY_MADE)
          .flat()
          .find((npc) => npc.name === name),
      ),
    ),
  );

export const adventure: Adventure = {
  title: 'What the Well Said',
  pitch:
    'A village has stopped speaking, because its well repeats every secret. One evening, for about four characters.',
  chapters: [
    {
      title: 'The quiet village',
      place: 'town-dusk',
      text: 'Nobody in Underhowe says good evening. They nod, and point, and keep their children indoors. On the green, men with cudgels stand round a well that has been nailed shut. Something under the planks is murmuring.',
      advice:
        'The reeve hired these men after the well told everyone about his accounts. Consort gets a villager to write down the story: it began when the diggers struck a carved stone. The thugs can be bribed, frightened or fought.',
      sheets: npcs(4, 'Thug'),
    },
    {
      title: 'Down the shaft',
      place: 'cave-eerie',
      text: 'The rope ends above black water. A side passage, older than the well, slopes away under the hill. The water is rising, and the ledges are moving with wet fur.',
      advice:
        'The flood is a hazard and cannot be beaten: end the combat once everyone has made a successful attempt to get through. Tell each player one small secret of their character, in the voice of the well, and ask whether it is true.',
      sheets: [...npcs(2, 'Rat swarm'), ...npcs(1, 'Rising flood')],
    },
    {
      title: 'The listener',
      place: 'crypt-eerie',
      text: 'A stone head as tall as a door lies on its side, one ear turned up toward the village. The missing diggers kneel around it. It speaks in the voice of someone you have buried.',
      advice:
        'The idol deals only stress. A character who tells it a true secret aloud makes their next attempt easier. The zealots are the diggers, and wake unharmed if the idol drops first. Follow with a week of downtime.',
      sheets: [...npcs(1, 'Whispering idol'), ...npcs(4, 'Zealot')],
    },
  ],
};
