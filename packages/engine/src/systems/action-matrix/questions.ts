import { askInFight, isOnAutopilot, pilotSeat, pilotsIn } from '#autopilot';
import { ask, AUTOPILOT, say, type Asking, type CharacterId } from '#kernel';
import type { Task } from './events.ts';
import { concerned, hasActed, isDecided, npcsToAct, playersToAct } from './queries.ts';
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

/** Rulings on spells and on the journal are always the narrator's. */
const isOfFight = ({ kind }: Question) =>
  kind !== 'craftPlan' && kind !== 'crafted' && kind !== 'proposal' && kind !== 'sweep';

function askAbout(view: MatrixView, question: Question, key: string, of?: CharacterId): Asked {
  const isInFight = view.play.fight && isOfFight(question);
  const doing = say(view.setup, DOING[question.kind]);
  const asked = (isInFight ? askInFight : ask)(view, question, key, doing, of);
  if (question.kind === 'mixed' && !(isInFight && of && isOnAutopilot(view, of)))
    asked.optional = true;
  return asked;
}

/** NPCs on autopilot act first, then the narrator's own, and then whoever keeps the books ends the round. */
function aboutNpcs(view: MatrixView, fight: MatrixFight, key: string, asked: Asked[]): void {
  const foes = askAbout(view, { kind: 'foes' }, key);
  if (!pilotsIn(view.setup)) return void asked.push(foes);
  const npcs = isDecided(view.play) ? [] : npcsToAct(view);
  const isPiloted = npcs.some(({ id }) => isOnAutopilot(view, id));
  if (npcs.length) {
    foes.seat = isPiloted ? pilotSeat(view) : view.campaign.narrator;
    foes.who = foes.seat === AUTOPILOT ? 'the autopilot' : 'the narrator';
  }
  // Each of the autopilot's moves answers a question of its own, so that it lands once.
  if (isPiloted) foes.key += `.${fight.acted.length}`;
  const isBusy = view.rolls.length > 0 || asked.some((one) => !one.optional && isOfFight(one));
  if (foes.seat !== AUTOPILOT || !isBusy) asked.push(foes);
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
  if (!waiting.length || isDecided(play)) return aboutNpcs(view, fight, key, asked);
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
