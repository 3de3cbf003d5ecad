// The part of belongings that phones run from the start: following stashes, and telling of deals.
import { idsOf, listed, namesOf, note, phrases, resultLine, say } from '#kernel';
import { withKey, withoutKey, type CharacterId, type Worded } from '#kernel';
import type { Who } from '../cast/state.ts';
import type { Past, Stash, Stashes } from './state.ts';

/** What follows the name of whoever deals. `#` is the goods, and `@` the other party. */
export const DEALS = {
  found: 'gets #',
  given: 'gives # to @',
  taken: 'takes # from @',
  written: 'writes down #',
  spent: 'parts with #',
  hidden: 'hides #',
  shown: 'brings out #',
  past: 'comes with a history',
  offered: 'offers @ a trade',
  declined: 'calls off a trade with @',
  asked: 'asks for a change',
  allowed: 'may have the change',
  refused: 'may not have the change',
};
export type Deal = keyof typeof DEALS;

/** It only tells. The sheets and stashes are changed by events of their own. */
export interface Dealing {
  how: Deal;
  who: Who;
  other?: Who;
  items?: { name: string; count?: number }[];
  money?: number;
  past?: Past[];
}

export const goodsInWords = (
  setup: Worded,
  { items = [], money }: Pick<Dealing, 'items' | 'money'>,
) =>
  listed(
    phrases(
      ...items.map(({ name, count }) => (count ? `${name} ×${count}` : name)),
      money && `${money} ${say(setup, money > 1 ? 'coins' : 'coin')}`,
    ),
  );

function dealTold({ how, who, other, past, ...goods }: Dealing, setup: Worded) {
  const told = goodsInWords(setup, goods);
  const what = DEALS[how].replace(/[#@]/g, (mark) => (mark === '#' ? told : (other?.name ?? '')));
  const history = told || past ? idsOf(other ? [who, other] : [who]) : [];
  return note(`${who.name} ${what}.`, { who, history, past });
}

export const belongingsStory = {
  dealt: (deal: Dealing, setup: Worded) => ({
    ...dealTold(deal, setup),
    ...(['found', 'given', 'taken'].includes(deal.how) && { kind: 'result', recap: 'loot' }),
  }),
  dealtInPrivate: (deal: Dealing, setup: Worded) => ({ ...dealTold(deal, setup), isPrivate: true }),
  milestoneReached: ({ by, reason }: { by: Who[]; reason: string }) =>
    resultLine(`A milestone for ${listed(namesOf(by))}${reason ? `: ${reason}` : '.'}`, {
      recap: 'loot',
      history: idsOf(by),
    }),
};

export const evolveBelongings = { dealt() {}, milestoneReached() {} };

export const evolveStashes = {
  dealtInPrivate: (secret: Stashes) => secret,
  stashKept: (
    { stashes = {}, ...rest }: Stashes,
    { character, stash }: { character: CharacterId; stash: Stash | null },
  ) => ({
    ...rest,
    stashes: stash ? withKey(stashes, character, stash) : withoutKey(stashes, character),
  }),
};

/** A system's own handler returns its whole secret, and knows nothing of stashes. */
export const keepingStashes =
  (evolve: (secret: Stashes, event: never) => object) => (secret: Stashes, event: never) =>
    secret.stashes ? { ...evolve(secret, event), stashes: secret.stashes } : evolve(secret, event);
