// What can be read off the state of play, by the rules and the screens alike.
import { characterIn } from '#cast';
import { fightersIn, isFighting, prevailedIn } from '#fight';
import { controllerOf, known, mapped, type Campaign, type CharacterId } from '#kernel';
import type { ThrowIn } from '#ledger';
import { isOut, MOST, type Character } from './character/character.ts';
import type { Outcome } from './checks/outcomes.ts';
import type { Test } from './checks/pool.ts';
import type { Aim, Call, Craft, MatrixResult, Task, TaskOf } from './events.ts';
import type { MatrixView, Play } from './state.ts';

export type Scene = Pick<MatrixView, 'play' | 'setup' | 'campaign'>;

export const hasActed = ({ fight }: Play, id: CharacterId) => !!fight?.acted.includes(id);
const isFoe = ({ role }: Character) => role === 'foe';

/** Who is still standing on the other side of the fight. */
export const opponentsOf = (play: Play, character: Character) =>
  isFighting(play, character.id)
    ? fightersIn(play).filter((other) => !other.out && isFoe(other) !== isFoe(character))
    : [];

/** One side has nobody left. The narrator ends the fight, or sends in more. */
export const isDecided = (play: Play) => prevailedIn(play, isOut) !== null;

/** A player who runs an ally or a foe has a turn for them, like any other. */
export const hasOwnTurn = (campaign: Campaign, { id, role }: Character) =>
  role === 'player' || controllerOf(campaign, id) !== campaign.narrator;

function stillToAct({ play, campaign }: Scene, arePlayers: boolean): Character[] {
  const waiting = [];
  for (const id in play.fight?.fighters) {
    const fighter = characterIn(play, id);
    if (!fighter.out && hasOwnTurn(campaign, fighter) === arePlayers && !hasActed(play, id))
      waiting.push(fighter);
  }
  return waiting;
}

/** M20: the players act first, and then the narrator's foes and allies. */
export const playersToAct = (scene: Scene) => stillToAct(scene, true);
export const npcsToAct = (scene: Scene) => stillToAct(scene, false);

/** M20: a check is its maker's action, asked for or not. Saving and opposing are not. */
export const isAnAction = ({ sides }: Pick<Call, 'sides'>, index: number) =>
  index === 0 && 'cell' in known(sides[0]).test;

/** Why someone cannot make a roll unasked just now, if they cannot. */
export function obstacleTo(
  view: MatrixView,
  character: Character,
  test: Test,
  byNarrator: boolean,
) {
  const { id, name } = character;
  if (view.rolls.some(({ throws }) => throws.some((one) => one.character === id)))
    return `${name} has dice to roll already.`;
  if ('cell' in test)
    return hasOwnTurn(view.campaign, character) && hasActed(view.play, id)
      ? `${name} has acted this round.`
      : undefined;
  return !byNarrator && isFighting(view.play, id)
    ? 'In a fight, you save only when the narrator or a foe makes you.'
    : undefined;
}

/** An NPC's usual target. A side's blows are spread evenly, and move on by one each round. */
export function usualTarget(play: Play, npc: Character): Character | undefined {
  const opponents = opponentsOf(play, npc);
  const side = fightersIn(play).filter(({ role, out }) => role === npc.role && !out);
  return opponents[(side.indexOf(npc) + known(play.fight).round - 1) % opponents.length];
}

const FIRST_GRAVE_WOUND = 3;

/** Whether M21 applies to someone now. */
export const isInPeril = ({ play, setup }: Scene, id: CharacterId) =>
  !setup.gentleFights && isFighting(play, id);

/** M21: whether someone's wound of this number would put them down, unless Plot Relevance saves them. */
export const isGrave = (scene: Scene, id: CharacterId, number: number, isCrushing = false) =>
  isInPeril(scene, id) && number <= MOST.wounds && (isCrushing || number >= FIRST_GRAVE_WOUND);

/** A wound that someone is in the middle of taking. */
export const isWounding = (task: Task) =>
  task.kind === 'cells' ||
  (task.kind === 'call' &&
    (task.aim.kind === 'wound' || (task.aim.kind === 'extraSave' && task.aim.isNinthWound)));

export const isCrafting = ({ tasks }: Play, id: CharacterId) =>
  tasks.some(
    (task) =>
      (task.kind === 'craftPlan' || (task.kind === 'call' && task.aim.kind === 'craft')) &&
      concerned(task).includes(id),
  );

/** M19: a boon takes two steps. */
export const stepsLeft = ({ steps, done }: Craft, outcome: Outcome) =>
  Math.max(0, steps.length - done - (outcome === 'boon' ? 2 : 1));

/** One try at treatment between rests (M13). */
export const isTreatable = ({ out, wounds, treated }: Character) =>
  out !== true && wounds.length > 0 && !treated;

/** Who has to be there for a task to go on. */
export function concerned(task: Task): CharacterId[] {
  if (task.kind === 'call') return mapped(task.sides, ({ character }) => character);
  return task.kind === 'sweep' ? [] : [task.character];
}

export const callAwaiting = ({ tasks }: Play, purpose: { task: string }) =>
  tasks.find(({ id }) => id === purpose.task) as TaskOf<'call'>;

export const consequencesIn = ({ tasks }: Play) =>
  tasks.filter((task) => task.kind === 'consequence');

export const detailsIn = ({ journal }: Campaign) =>
  journal.filter(({ label }) => label === 'Detail');

/** A save against an attack, which does nothing to the attacker. */
export const isDefence = ({ kind }: Aim) => kind === 'withstand' || kind === 'dire';

export const ownSides = <Own>({ sides, aim }: { sides: Own[]; aim: Aim }) =>
  isDefence(aim) ? sides.slice(0, 1) : sides;

/** A save that only follows up another roll's harm. */
export const isFollowUp = ({ kind }: Aim) => kind === 'wound' || kind === 'extraSave';

export const throwsIn = ({ sides }: MatrixResult): ThrowIn[] =>
  sides.map(({ name, pool, faces, entered }) => ({
    name,
    dice: faces.flatMap(() => pool),
    faces: faces.flat(),
    entered,
  }));
