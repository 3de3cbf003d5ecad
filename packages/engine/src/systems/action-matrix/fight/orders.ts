import type { OrderRules } from '#orders';
import { isAnAction } from '../queries.ts';
import type { ActionMatrix } from '../state.ts';

/** In a fight, saves and the cells of a wound only answer someone else's move. */
export const orders: OrderRules<ActionMatrix> = {
  turn: 'turn',
  reaction({ play }, question) {
    const isSave = question.kind === 'call' && !isAnAction(question.task, question.side);
    return play.fight && (isSave || question.kind === 'cells') ? { isPressing: true } : undefined;
  },
};
