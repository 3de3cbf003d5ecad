// C31: how standing orders answer a window, a claim and a bid.
import * as z from 'zod';
import type { Answer, PublicView } from '#assembly';
import { requireCharacter } from '#campaign';
import { characterIn } from '#cast';
import { distinctIds, known, LIMITS, refuse, shape, wholeNumber } from '#kernel';
import type { CharacterId } from '#kernel';
import type { OrderRules, StandingOrders } from '#orders';
import { bidOf } from '../autopilot/bidding.ts';
import { autopilot } from '../autopilot/policy.ts';
import { riposteOf } from '../autopilot/tactics.ts';
import { topLink } from '../chain/asking.ts';
import { MOST } from '../character/character.ts';
import type { ContestsCommand } from '../commands.ts';
import { partyOf } from '../fight/queries.ts';
import type { Contests } from '../state.ts';
import { DEFENCES, USUAL_ORDERS, type Orders } from './orders.ts';
import { reactions } from './reactions.ts';

const ordersSchema = shape({
  defence: z.enum(DEFENCES),
  protect: distinctIds(LIMITS.characters),
  most: wholeNumber('The highest bid', 0, MOST.energy),
});

function stepsIn({ play }: PublicView<Contests>, id: CharacterId, orders: Orders): boolean {
  const contest = known(play.fight);
  const { actor, target, hostile } = topLink(contest);
  if (!hostile || partyOf(contest, actor.id) === partyOf(contest, id)) return false;
  // An action against nobody in particular, such as a proposal, is against all of its rivals.
  return !target || target.id === id
    ? orders.defence !== 'none'
    : orders.protect.includes(target.id);
}

const standing: StandingOrders<Contests, Orders> = {
  schema: ordersSchema,

  check(table, character, { protect }) {
    if (protect.includes(character)) refuse('Protect someone else. Defending covers yourself.');
    for (const id of protect) requireCharacter(table, id);
  },

  follow(view, question, givenTo, random): Answer<ContestsCommand> {
    const ordersOf = (id: CharacterId) => givenTo(id) ?? USUAL_ORDERS;
    switch (question.kind) {
      case 'window': {
        const claim = question.characters.find((id) => stepsIn(view, id, ordersOf(id)));
        return { type: 'answerWindow', claim: claim ?? null };
      }
      case 'claim': {
        const actor = characterIn(view.play, question.character);
        const manner = ordersOf(actor.id).defence === 'strike' ? 'reckless' : 'cautious';
        const { move, target } = riposteOf(view, actor, manner);
        return { type: 'act', move, target };
      }
      case 'bid': {
        const { most } = ordersOf(question.character);
        const amount = bidOf(view, question.role, 'cunning', random);
        return { type: 'sealBid', amount: Math.min(amount, most) };
      }
      default:
        return known(autopilot.answer(view, question, random)) as Answer<ContestsCommand>;
    }
  },
};

export const orders: OrderRules<Contests> = { ...reactions, standing };
