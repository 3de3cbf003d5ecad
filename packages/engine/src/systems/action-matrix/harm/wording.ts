import { characterIn } from '#cast';
import { phrases, say } from '#kernel';
import { isQuick, MOST } from '../character/character.ts';
import type { Scene } from '../queries.ts';
import { foreseenHarm } from './foresight.ts';

/** One line for each consequence, such as "Pip takes wound 3, which is grave." */
export const consequencesInWords = (scene: Scene) =>
  foreseenHarm(scene).map(({ task, wounds, fells }) => {
    const [roller, victim] = [
      characterIn(scene.play, task.character),
      characterIn(scene.play, task.victim),
    ];
    const { hits, out, detail } = task.proposed;
    const harm = isQuick(victim.ratings)
      ? [hits && `${victim.name} takes ${hits === 1 ? 'a hit' : `${hits} hits`}.`]
      : wounds.map(({ number, grave, unlessDown }) => {
          const wound = number > MOST.wounds ? 'faces a ninth wound' : `takes wound ${number}`;
          return `${phrases(unlessDown && 'If still standing', `${victim.name} ${say(scene.setup, wound)}`, grave && 'which is grave').join(', ')}.`;
        });
    const told = phrases(
      roller !== victim && `${roller.name} strikes.`,
      ...harm,
      hits &&
        !harm.length &&
        `${victim.name} has fallen already, and takes no ${say(scene.setup, 'wound')}.`,
      (out || fells) && `${victim.name} is taken out.`,
      detail && `${roller.name} gains a Detail: ${detail}.`,
    );
    return { id: task.id, text: told.join(' ') };
  });
