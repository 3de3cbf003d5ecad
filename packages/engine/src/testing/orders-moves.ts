import type { SeededRandom } from '../dice/seeded-random.ts';
import type { SeatId, View } from '../kernel/state.ts';
import type { System } from '../kernel/system.ts';
import { owedPrompts } from '../orders/waiting.ts';
import { NARRATOR, type AnyCommand } from './game.ts';

/** Someone leaves, comes back, or says what to do without them. Mostly the table is live and full. */
export function ordersMove(
  system: System,
  view: View,
  character: string,
  chance: SeededRandom,
): [SeatId | null, AnyCommand] {
  const { post, away = [], players } = view.campaign;
  const player = players[character] ?? NARRATOR;
  const roll = owedPrompts(system, view).find(({ kind }) => kind === 'roll');
  if (roll && (post || away.includes(roll.seat)))
    return [null, { type: 'standIn', prompt: roll.id, by: 'orders', move: { type: 'throwDice' } }];
  if (post) return [NARRATOR, { type: 'setPost' }];
  if (away[0]) return [away[0], { type: 'lookAway', on: false }];
  const orders = { defence: 'strike', protect: [], most: chance.between(0, 6) };
  const move = { type: chance.pick(['passTurn', 'sitOut']) };
  return chance.pick<[SeatId, AnyCommand]>([
    [NARRATOR, { type: 'setPost', hours: 12 }],
    [roll?.seat ?? player, { type: 'lookAway', on: true }],
    [player, { type: 'giveOrders', character, orders }],
    [player, { type: 'planMove', character, ...(!chance.oneIn(4) && { move }) }],
  ]);
}
