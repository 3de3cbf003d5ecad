import { characterIn, type Prompt, type SeatId, type View } from '@riposte/engine';
import { harmTaken } from '@riposte/engine/systems/twin-dice';
import type { Combat, TwinDice } from '@riposte/engine/systems/twin-dice';

function declareHint({ round }: Combat, isHurt: boolean): string {
  if (round === 1)
    return 'You are Wren. With Bram, a bot, you face three bandits. Tap Attack, then a target.';
  if (round === 2)
    return isHurt
      ? 'Harm has scratched your dice, as the top of the screen shows. A scratched face always fails.'
      : 'Defend stops the attacks that come after it in the list. Or gang up on whoever Bram has picked.';
  return 'Bring down the weakest. Bandits run once they see that they cannot win.';
}

/** Results come too quickly for a hint each, so one stays for the whole list. */
const READING = [
  'The lowest approach die goes first. One die in its range is a success, and both are a critical.',
  'There are no hit points. Harm scratches a face off a die, and a die with none left is the end.',
];

/** A hint for whatever is in front of the visitor. */
export function practiceHint(view: View<TwinDice>, _: SeatId, decision?: Prompt<TwinDice>) {
  const { fight: combat } = view.play;
  if (!combat)
    return 'That is Twin Dice. At a real table, a narrator reads the list and tells what it all looks like.';
  if (combat.gaveUp) return 'The bandits have had enough.';
  if (decision?.kind === 'declare')
    return declareHint(combat, harmTaken(characterIn(view.play, decision.character)) > 0);
  return combat.phase === 'reading'
    ? (READING[combat.round - 1] ??
        'Whoever falls before their place in the list loses their attempt.')
    : 'Everyone declares at the same time, and then the whole round rolls.';
}
