// What can be read off the state of play, by the rules and the screens alike.
import { characterIn } from '#cast';
import { fightersIn, isFighting } from '#fight';
import { known, type Campaign, type CharacterId } from '#kernel';
import type { ThrowIn } from '#ledger';
import type { Character } from './character/character.ts';
import { prospectOf } from './checks/pool.ts';
import type { Aim, Call, MatrixResult, Task } from './events.ts';
import type { MatrixView, Play } from './state.ts';

export const hasActed = ({ fight }: Play, id: CharacterId) => !!fight?.acted.includes(id);
const isFoe = ({ role }: Character) => role === 'foe';

/** Who is still standing on the other side of the fight. */
export const opponentsOf = (play: Play, character: Character) =>
  isFighting(play, character.id)
    ? fightersIn(play).filter((other) => !other.out && isFoe(other) !== isFoe(character))
    : [];

/** One side has nobody left. The narrator ends the fight, or sends in more. */
export function isDecided(play: Play): boolean {
  let side: boolean | undefined;
  for (const id in play.fight?.fighters) {
    const fighter = characterIn(play, id);
    if (fighter.out) continue;
    side ??= isFoe(fighter);
    if (side !== isFoe(fighter)) return false;
  }
  return true;
}

function stillToAct(play: Play, arePlayers: boolean): Character[] {
  const waiting = [];
  for (const id in play.fight?.fighters) {
    const fighter = characterIn(play, id);
    if ((fighter.role === 'player') === arePlayers && !fighter.out && !hasActed(play, id))
      waiting.push(fighter);
  }
  return waiting;
}

/** M20: the players act first, and then the foes and allies. */
export const playersToAct = (play: Play) => stillToAct(play, true);
export const npcsToAct = (play: Play) => stillToAct(play, false);

/** An NPC's usual target. A side's blows are spread evenly, and move on by one each round. */
export function usualTarget(play: Play, npc: Character): Character | undefined {
  const opponents = opponentsOf(play, npc);
  const side = fightersIn(play).filter(({ role, out }) => role === npc.role && !out);
  return opponents[(side.indexOf(npc) + known(play.fight).round - 1) % opponents.length];
}

type Scene = Pick<MatrixView, 'play' | 'setup'>;
const FIRST_GRAVE_WOUND = 3;

/** Whether M21 applies to someone now. */
export const isInPeril = ({ play, setup }: Scene, id: CharacterId) =>
  !setup.gentleFights && isFighting(play, id);

/** M21: whether someone's next wound would put them down, unless Plot Relevance saves them. */
export const isGrave = (scene: Scene, { id, wounds }: Character, isCrushing = false) =>
  isInPeril(scene, id) && (isCrushing || wounds.length + 1 >= FIRST_GRAVE_WOUND);

/** One try at treatment between rests (M13). */
export const isTreatable = ({ out, wounds, treated }: Character) =>
  out !== true && wounds.length > 0 && !treated;

/** Who has to be there for a task to go on. */
export function concerned(task: Task): CharacterId[] {
  if (task.kind === 'call') return task.sides.map(({ character }) => character);
  return task.kind === 'sweep' ? [] : [task.character];
}

/** A side that has yet to declare is taken to add nothing. */
export const prospectsOf = (play: Play, { sides }: Pick<Call, 'sides'>) =>
  sides.map((side) => side.declared ?? prospectOf(characterIn(play, side.character), side));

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
