import { characterIn, isFighting, say } from '@riposte/engine';
import { aboutOf, hasActed, hitsLeft } from '@riposte/engine/systems/action-matrix';
import { isQuick, MOST, ownSides, rollName } from '@riposte/engine/systems/action-matrix';
import type { ActionMatrix, MatrixView, Task } from '@riposte/engine/systems/action-matrix';
import type { Caption, Staging } from '$lib/stage/staging.ts';

/** What a task that is under way waits for. */
export function captionOf({ play, setup }: MatrixView, task: Task): Caption | undefined {
  const of = (character: string | undefined, lead: (name: string) => string, text?: string) => {
    const who = play.characters[character ?? ''];
    return who && { id: task.id, who, lead: lead(who.name), text };
  };
  if (task.kind === 'cells')
    return of(task.character, (name) => `${name} is picking the cells of ${say(setup, 'a wound')}`);
  if (task.kind === 'craftPlan')
    return of(
      task.character,
      (name) => `${name} is ${say(setup, 'crafting a spell')}`,
      task.effect,
    );
  if (task.kind === 'proposal')
    return of(
      task.character,
      (name) => `${name}'s proposal is with the narrator`,
      task.truth.title,
    );
  if (task.kind !== 'call') return undefined;
  const sides = ownSides(task);
  const rolls = sides.map(({ character, test }) => {
    const { name, ratings } = characterIn(play, character);
    return `${name} rolls ${rollName(setup, { test, isQuick: isQuick(ratings) || undefined })}`;
  });
  return of(sides[0]?.character, () => rolls.join(', and '), aboutOf(setup, task));
}

export const staging: Staging<ActionMatrix> = {
  figureOf(character, { play, setup }) {
    const { id, ratings, wounds } = character;
    const bar = isQuick(ratings)
      ? { label: 'hits left', value: hitsLeft(character), of: ratings.toughness }
      : {
          label: say(setup, 'wounds to spare'),
          value: MOST.wounds - wounds.length,
          of: MOST.wounds,
        };
    const isRolling = play.tasks.some(
      (task) => task.kind === 'call' && ownSides(task).some((side) => side.character === id),
    );
    const isDone = isFighting(play, id) && hasActed(play, id);
    return { bars: [bar], turn: isRolling ? 'acting' : isDone ? 'acted' : undefined };
  },
  // A result has its card, so these say only what is still to come.
  captionsOf: (view) =>
    view.play.tasks
      .flatMap((task) => captionOf(view, task) ?? [])
      .map((one, index): Caption => ({ ...one, state: index ? 'waiting' : 'current' })),
};
