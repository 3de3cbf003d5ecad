// What the autopilot says that it does. None of it names a weapon, so it suits any setting.
import type { Random } from '#dice';
import type { Terms } from '../checks/outcomes.ts';

const DEEDS: Record<Terms['action'], string[]> = {
  engage: ['Turns the ground itself against them', 'Finds the weak point'],
  consort: [
    'Says exactly what happened to the last one',
    'Laughs in their face',
    'Points out how far off their help is',
    'Offers them one chance to run',
    'Stares them down',
    'Lets out a terrible yell',
  ],
  finesse: [
    'Feints high and strikes low',
    'Slips inside their guard',
    'Darts in from the side',
    'Sidesteps, and strikes as they pass',
    'Goes for the legs',
    'Ducks under and comes up behind',
  ],
  exert: [
    'Charges straight in',
    'Drives them back a step at a time',
    'Brings down a heavy blow',
    'Hurls the nearest heavy thing',
    'Tries to knock them flat',
    'Smashes through their guard',
  ],
};

const MANNERS: Record<Terms['approach'], string[]> = {
  sharp: ['the moment they look away', 'having seen them falter', 'with perfect timing'],
  forceful: ['holding nothing back', 'in a fury', 'before they can think'],
  bold: ['heedless of the danger', 'with a grin', 'daring them to answer'],
  calm: ['in no hurry at all', 'cold as stone', 'without blinking'],
};

/** The deed follows the action die, and the manner the approach die. */
export function wordsFor({ terms }: { terms: Pick<Terms, 'action' | 'approach'> }, random: Random) {
  const deed = random.pick(DEEDS[terms.action]);
  return random.oneIn(3) ? deed : `${deed}, ${random.pick(MANNERS[terms.approach])}`;
}
