import type { ViewDefinition } from '#assembly';
import { fightOf } from '#fight';
import { amended, withKey, without, withoutKey } from '#kernel';
import { amendResult, applyEffects, entryIn } from '#ledger';
import type { MatrixResult, Task, TaskOf } from './events.ts';
import type { ActionMatrix, Play } from './state.ts';

function hideWounding(play: Play): void {
  play.wounding = null;
}

function hideWoundingIfHealed(play: Play): void {
  const { wounding, characters } = play;
  if (wounding && characters[wounding.character]?.wounds.length !== wounding.number)
    hideWounding(play);
}

export const evolve: ViewDefinition<ActionMatrix>['evolve'] = {
  taskOpened(play, { task }) {
    play.tasks = [...play.tasks, task];
  },
  taskClosed(play, { task }) {
    play.tasks = without(play.tasks, task);
  },
  poolDeclared(play, { task, index, side }) {
    const { sides } = play.tasks.find(({ id }) => id === task) as TaskOf<'call'>;
    play.tasks = amended<Task>(play.tasks, task, { sides: sides.with(index, side) });
  },
  mixedResultChosen: (play, { result, choice }) =>
    amendResult<MatrixResult>(play, result, { choice }),
  detailLeft: (play, { result, entry }) =>
    amendResult<MatrixResult>(play, result, {
      details: [...(entryIn(play, result)?.details ?? []), entry],
    }),
  rollShelved: (play, { result, shelved }) => amendResult<MatrixResult>(play, result, { shelved }),
  wounded(play, { wounding, result }) {
    const { character, picked, drawn } = wounding;
    applyEffects(
      play,
      [{ character, field: 'wounds', adds: [...picked, ...drawn] }],
      result ?? undefined,
    );
    play.wounding = wounding;
  },
  actionsUsed(play, { acted }) {
    fightOf(play).acted = acted;
  },
  roundStarted(play) {
    fightOf(play).acted = [];
  },
  entryPaidFor(play, { entry, paid }) {
    play.paid = paid ? withKey(play.paid, entry, paid) : withoutKey(play.paid, entry);
  },
  reported() {},

  resultRecorded: hideWounding,
  fightStarted: hideWounding,
  characterRemoved: hideWoundingIfHealed,
  sheetChanged: hideWoundingIfHealed,
  effectsApplied: hideWoundingIfHealed,
  resultVoided: hideWoundingIfHealed,
};
