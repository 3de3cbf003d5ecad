import { characterIn, type Prompt, type SeatId, type View } from '@riposte/engine';
import { harmDealtBy, harmTaken } from '@riposte/engine/systems/twin-dice';
import type { Combat, TwinDice } from '@riposte/engine/systems/twin-dice';

function declareHint({ round }: Combat, isHurt: boolean): string {
  if (round === 1)
    return 'You are Wren. With Bram, a bot, you face three bandits. Tap Attack, then a target.';
  if (round === 2)
    return isHurt
      ? 'A scratched face always fails, so your chances have dropped. Unnerve uses other faces than Attack.'
      : 'Defend stops the attacks that come after it in the list. Or gang up on whoever Bram has picked.';
  return 'Bring down the weakest. Bandits run once they see that they cannot win.';
}

function readingHint(view: View<TwinDice>, { list, round }: Combat, seat: SeatId): string {
  const last = list.findLast(({ reading }) => reading?.kind === 'read');
  if (!last) return 'All the dice have rolled at once. The lowest approach die goes first.';
  const isOwn = (id?: string) => view.campaign.players[id ?? ''] === seat;
  if (isOwn(harmDealtBy(view.play, last.id)?.who.id))
    return 'There are no hit points. Harm scratches a face off one of your dice.';
  if (isOwn(last.who.id) || round === 1)
    return 'One die in its range is a success. Both make a critical, for twice the harm.';
  return 'Whoever falls before their place in the list loses their attempt.';
}

/** A hint for whatever is in front of the visitor. */
export function practiceHint(view: View<TwinDice>, seat: SeatId, decision?: Prompt<TwinDice>) {
  const { fight: combat } = view.play;
  if (!combat)
    return 'That is Twin Dice. At a real table, a narrator reads the list and tells what it all looks like.';
  if (combat.gaveUp) return 'The bandits have had enough.';
  if (decision?.kind === 'declare')
    return declareHint(combat, harmTaken(characterIn(view.play, decision.character)) > 0);
  return combat.phase === 'reading'
    ? readingHint(view, combat, seat)
    : 'Everyone declares at the same time, and then the whole round rolls.';
}
