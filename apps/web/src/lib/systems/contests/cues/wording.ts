import { deedOf, textOf } from '@riposte/engine/systems/contests';
import type { Character, ContestsView, Intent } from '@riposte/engine/systems/contests';

/** "Attacks with dagger → Wren" */
export function cueTold({ play, setup }: ContestsView, actor: Character, intent: Intent): string {
  const { move, target = '', words } = intent;
  const usual =
    move.kind === 'spell'
      ? { text: setup.spells.find(({ id }) => id === move.spell)?.text }
      : move.kind === 'attempt'
        ? { effect: 'overcome' as const }
        : deedOf(setup.weapons, actor, move);
  const aim = play.characters[target];
  return (words ?? textOf(setup, usual)) + (aim ? ` → ${aim.name}` : '');
}
