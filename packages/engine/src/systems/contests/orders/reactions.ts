import { known } from '#kernel';
import type { OrderRules } from '#orders';
import { topLink } from '../chain/asking.ts';
import type { Contests } from '../state.ts';

/** All but a turn only reacts. A window presses on its target, and on a narrator, whose actions it would spend. */
export const reactions: OrderRules<Contests> = {
  turn: 'turn',
  reaction({ play, campaign }, question) {
    if (question.kind === 'turn') return;
    if (question.kind !== 'window') return { isPressing: true };
    const { target } = topLink(known(play.fight));
    const isPressing = question.characters.some((id) => id === target?.id || !campaign.players[id]);
    return { isPressing, isSecret: true };
  },
};
