import { ask, say, type Asking, type CharacterId } from '#kernel';
import type { Task } from './events.ts';
import { concerned, hasActed, isDecided, playersToAct } from './queries.ts';
import type { MatrixFight, MatrixView, Question } from './state.ts';

type Asked = Question & Asking;

const DOING: Record<Question['kind'], string> = {
  call: 'to roll',
  mixed: 'to choose',
  cells: 'to mark a wound',
  turn: 'to act',
  foes: 'to act',
  consequence: 'to confirm what happens',
  craftPlan: "to set the spell's steps",
  crafted: 'to rule on the new spell',
  proposal: 'to rule on a proposal',
  sweep: "to sort the scene's Details",
};

function askAbout(view: MatrixView, question: Question, key: string, of?: CharacterId): Asked {
  const asked = ask(view, question, key, say(view.setup, DOING[question.kind]), of);
  if (question.kind === 'mixed') asked.optional = true;
  return asked;
}

function aboutTask(view: MatrixView, task: Task, asked: Asked[]): void {
  if (task.kind === 'call') {
    task.sides.forEach(({ character, declared }, side) => {
      // In a fight, each step of a spell is its caster's action for a round.
      if (declared || (task.aim.kind === 'craft' && hasActed(view.play, character))) return;
      asked.push(askAbout(view, { kind: 'call', task, side }, `${task.id}.${side}`, character));
    });
  } else if (task.kind !== 'woundDue') {
    const of = task.kind === 'mixed' || task.kind === 'cells' ? task.character : undefined;
    asked.push(askAbout(view, { kind: task.kind, task } as Question, task.id, of));
  }
}

function aboutFight(view: MatrixView, fight: MatrixFight, asked: Asked[]): void {
  const { play } = view;
  const key = `${fight.id}.${fight.round}`;
  const waiting = playersToAct(view);
  if (!waiting.length || isDecided(play))
    return void asked.push(askAbout(view, { kind: 'foes' }, key));
  for (const { id } of waiting) {
    if (!play.tasks.some((task) => task.kind === 'call' && concerned(task).includes(id)))
      asked.push(askAbout(view, { kind: 'turn', character: id }, `${key}.${id}`, id));
  }
}

export function questions(view: MatrixView): Asked[] {
  const asked: Asked[] = [];
  for (const task of view.play.tasks) aboutTask(view, task, asked);
  if (view.play.fight) aboutFight(view, view.play.fight, asked);
  return asked;
}
