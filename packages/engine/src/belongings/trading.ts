// A trade is an offer, known to its two sides and the narrator, that the other side accepts or declines.
import { commandsFor, id, known, LIMITS, refuse, without } from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { requireOwnCharacter } from '../campaign/actors.ts';
import { picks, type Picks } from './fields.ts';
import { otherHoldings, ownHoldings, ownUp, somePicks } from './giving.ts';
import { areAlike, countOf, Holdings, isNothing, tell } from './holdings.ts';
import { changeStash, tellInPrivate, trueStash } from './stashes.ts';
import type { Goods, Offer } from './state.ts';

const { command } = commandsFor<Shapes>();

const offersOf = (table: Table, character: CharacterId) => trueStash(table, character).offers ?? [];

/** What the picks come to, under the ids that they have where they lie. */
function described(holdings: Holdings, picks: Picks): Goods {
  const goods = holdings.take(picks);
  const items = goods.items.map(({ secret, ...item }, index) => ({
    ...item,
    id: known(picks.items[index]).item,
  }));
  return { ...goods, items };
}

/** Takes exactly what an offer describes. */
function takeAsOffered(holdings: Holdings, goods: Goods): Goods {
  for (const item of goods.items) {
    const now = holdings.items.find(({ id }) => id === item.id);
    if (!now || !areAlike(now, item))
      refuse(`${holdings.who.name} no longer has ${item.name} as it was offered.`, 'expired');
  }
  const items = goods.items.map((item) => ({ item: item.id, count: countOf(item) }));
  return holdings.take({ ...goods, items });
}

function closeOffer(table: Table, offer: Offer): void {
  for (const { id } of [offer.from, offer.to])
    changeStash(table, id, { offers: without(offersOf(table, id), offer.id) });
}

function ownOffer(table: Table, { character, offer }: { character: CharacterId; offer: string }) {
  requireOwnCharacter(table, character);
  return (
    offersOf(table, character).find(({ id }) => id === offer) ??
    refuse('That offer is no longer open.', 'expired')
  );
}

export const tradingCommands = {
  /** It takes the place of their last offer to the same character. */
  offerTrade: command(
    'anyone',
    { character: id, to: id, gives: somePicks, wants: picks },
    (table, { character, to, gives, wants }) => {
      const giver = ownHoldings(table, character);
      const taker = otherHoldings(table, giver, to);
      if (isNothing(wants)) refuse('Ask for something in return, or simply give it.');
      // A refusal must not tell what the other keeps hidden.
      taker.items = taker.items.filter(({ hidden }) => !hidden);
      if (wants.hiddenMoney) refuse('You can ask only for what is in the open.');
      const offer: Offer = {
        id: table.newId('o'),
        from: giver.who,
        to: taker.who,
        gives: described(giver, gives),
        wants: described(taker, wants),
      };
      const made = offersOf(table, character).filter(({ from }) => from.id === character);
      const last = made.find((old) => old.to.id === to);
      if (last) closeOffer(table, last);
      else if (made.length >= LIMITS.offers)
        refuse(`${giver.who.name} has ${LIMITS.offers} offers open. Withdraw one first.`, 'limit');
      for (const side of [character, to])
        changeStash(table, side, { offers: [...offersOf(table, side), offer] });
      tellInPrivate(table, { how: 'offered', who: giver.who, other: taker.who });
    },
  ),

  acceptOffer: command('anyone', { character: id, offer: id }, (table, fields) => {
    const offer = ownOffer(table, fields);
    if (offer.to.id !== fields.character)
      refuse(`That is for ${offer.to.name} to accept.`, 'forbidden');
    const [giver, taker] = [new Holdings(table, offer.from.id), new Holdings(table, offer.to.id)];
    const [gives, wants] = [takeAsOffered(giver, offer.gives), takeAsOffered(taker, offer.wants)];
    giver.put(wants);
    taker.put(gives);
    giver.save();
    taker.save();
    closeOffer(table, offer);
    ownUp(table, taker, wants);
    tell(table, 'given', gives, giver.who, taker.who);
    tell(table, 'given', wants, taker.who, giver.who);
  }),

  /** For either side. */
  declineOffer: command('anyone', { character: id, offer: id }, (table, fields) => {
    const offer = ownOffer(table, fields);
    const { from, to } = offer;
    const [who, other] = from.id === fields.character ? [from, to] : [to, from];
    closeOffer(table, offer);
    tellInPrivate(table, { how: 'declined', who, other });
  }),
};
