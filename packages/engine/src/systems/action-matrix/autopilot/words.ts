// What the autopilot says that it does. None of it names a weapon or a limb, so it suits any setting and any foe.
import type { Answer } from '#assembly';
import type { Random } from '#dice';
import type { MatrixCommand } from '../commands.ts';
import { npcsToAct, type Scene } from '../queries.ts';
import { attackVerb } from '../setup.ts';

type Move = Answer<MatrixCommand>;

const STRIKES = [
  'Presses in before they can recover',
  'Feints one way and goes the other',
  'Waits for the opening, and takes it',
  'Comes at them from the blind side',
  'Drives them back towards the wall',
  'Catches them on the wrong foot',
  'Goes in low and fast',
  'Meets them head on',
];

const TREATMENTS = ['“Stay with me”', '“On your feet, we need you”', 'Drags them clear'];

/** A blow's words say why it is met with that save. */
const BLOWS = {
  physical: [
    'A blow with all their weight behind it',
    'A headlong charge',
    'A battering, again and again',
    'A grip that will not let go',
    'A slam into the ground',
  ],
  reflexes: [
    'A lunge out of nowhere',
    'A feint, and then the real thing',
    'A sweep at the legs',
    'A rush from the side',
    'A flurry too quick to follow',
  ],
};

/** A table that has no violence gets no words. */
export function withWords(scene: Scene, move: Move, random: Random): Move {
  if (attackVerb(scene.setup) !== 'attack') return move;
  if (move.type === 'act')
    return { ...move, about: random.pick(move.patient ? TREATMENTS : STRIKES) };
  if (move.type !== 'attack' && move.type !== 'attackWithAll') return move;
  const blows = BLOWS[move.save === 'physical' ? 'physical' : 'reflexes'];
  const words = Object.fromEntries(npcsToAct(scene).map(({ id }) => [id, random.pick(blows)]));
  return { ...move, words };
}
