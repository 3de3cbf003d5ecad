import type { Command, View } from '@riposte/engine';
import { actionLabel, weaponsOf } from '@riposte/engine/systems/contests';
import type { Character, Contests, ContestsCommand } from '@riposte/engine/systems/contests';

export { reactions as orders } from '@riposte/engine/systems/contests';

export const isOver = ({ play }: View<Contests>) => Boolean(play.fight?.outcome);

export function labelOf(command: Command, character: Character, { setup }: View<Contests>) {
  const planned = command as ContestsCommand;
  if (planned.type !== 'act') return 'Pass';
  const { move } = planned;
  if (move.kind === 'preset') return actionLabel(setup, move.preset);
  if (move.kind === 'spell') return setup.spells.find(({ id }) => id === move.spell)?.name;
  if (move.kind === 'attack')
    return weaponsOf(setup.weapons, character).find(({ id }) => id === move.weapon)?.name;
  return move.kind === 'own' ? 'Improvise' : 'Get past';
}
