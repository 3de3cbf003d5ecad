// Loot, gifts, spending and hiding.
import * as z from 'zod';
import { commandsFor, controllerOf, id, parse, refuse, someCharacters } from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { requireCharacter, requireOwnCharacter } from '../campaign/actors.ts';
import { isFriend } from '../cast/state.ts';
import { itemSecret, money, picks } from './fields.ts';
import { counted, countOf, goodsOf, Holdings, isNothing, tell, turned } from './holdings.ts';
import { isGear, type Goods, type Held } from './state.ts';

const { command } = commandsFor<Shapes>();

export const somePicks = picks.refine((some) => !isNothing(some), 'Choose a thing or a sum.');
export const typedItem = z.record(z.string(), z.unknown());

export function ownHoldings(table: Table, character: CharacterId): Holdings {
  requireOwnCharacter(table, character);
  return new Holdings(table, character);
}

export function otherHoldings(table: Table, { who }: Holdings, character: CharacterId): Holdings {
  if (character === who.id) refuse('Choose someone else.');
  return new Holdings(table, character);
}

/** G1: the table hears when the narrator parts a player's character from something that all could see. */
export function ownUp(table: Table, { who }: Holdings, { items, money }: Goods): void {
  const isSeen = money || items.some(({ hidden }) => !hidden);
  if (isSeen && controllerOf(table.campaign, who.id) !== table.context.actor)
    table.announce({ type: 'narratorStoodIn', names: [who.name] });
}

export interface Loot {
  item?: Omit<Held, 'id'> | undefined;
  money?: number | undefined;
  hidden?: boolean;
}

/** Brings something new into the game. */
export function handOut(
  table: Table,
  character: CharacterId,
  loot: Loot,
  from?: CharacterId,
): void {
  const { item, money = 0, hidden = false } = loot;
  const items = item ? [{ ...counted(item, countOf(item)), id: table.newId('i') }] : [];
  const [finder, goods] = [
    new Holdings(table, character),
    turned(goodsOf({ items, money }), hidden),
  ];
  finder.put(goods);
  finder.save();
  tell(
    table,
    from ? 'taken' : 'found',
    goods,
    finder.who,
    from ? new Holdings(table, from).who : undefined,
  );
}

export function spend(table: Table, owner: Holdings, goods: Goods): void {
  owner.save();
  ownUp(table, owner, goods);
  tell(table, 'spent', goods, owner.who);
}

const turnCommand = (hidden: boolean) =>
  command('anyone', { character: id, goods: somePicks }, (table, { character, goods: picks }) => {
    const owner = ownHoldings(table, character);
    const goods = owner.take(picks);
    const isSoAlready = goods.items.some((item) => Boolean(item.hidden) === hidden);
    if (isSoAlready || (hidden ? goods.hiddenMoney : goods.money))
      refuse(`That is ${hidden ? 'hidden' : 'in the open'} already.`, 'expired');
    owner.put(turned(goods, hidden));
    owner.save();
    // Either way, everyone sees the sheet change.
    ownUp(table, owner, turned(goods, false));
    tell(table, hidden ? 'hidden' : 'shown', turned(goods, false), owner.who);
  });

export const givingCommands = {
  /** Each of them gets all of it. */
  handOut: command(
    'narrator',
    {
      characters: someCharacters,
      fields: typedItem.optional(),
      secret: itemSecret.default(''),
      money: money.default(0),
      hidden: z.boolean().default(false),
    },
    (table, { characters, fields, secret, ...loot }) => {
      const item = fields && { ...parse(table.system.item, fields), ...(secret && { secret }) };
      if (!item && !loot.money) refuse('Name a thing or a sum.');
      if (item && !isGear(item)) refuse(`${item.name} is not a thing that can change hands.`);
      if (item) table.system.gear?.check?.(table, item);
      for (const character of characters) handOut(table, character, { ...loot, item });
    },
  ),

  /** What was hidden stays hidden, unless it is given `openly`. */
  giveGoods: command(
    'anyone',
    { character: id, to: id, goods: somePicks, openly: z.boolean().default(false) },
    (table, { character, to, goods: picks, openly }) => {
      const giver = ownHoldings(table, character);
      const [taker, taken] = [otherHoldings(table, giver, to), giver.take(picks)];
      const goods = openly ? turned(taken, false) : taken;
      taker.put(goods);
      giver.save();
      taker.save();
      ownUp(table, giver, goods);
      const sheet = requireCharacter(table, character);
      if (isFriend(sheet) || !table.system.isOut(sheet))
        tell(table, 'given', goods, giver.who, taker.who);
      else tell(table, 'taken', goods, taker.who, giver.who);
    },
  ),

  /** They leave the game: spent, used up or left behind. */
  spendGoods: command('anyone', { character: id, goods: somePicks }, (table, fields) => {
    const owner = ownHoldings(table, fields.character);
    spend(table, owner, owner.take(fields.goods));
  }),

  hideGoods: turnCommand(true),
  showGoods: turnCommand(false),
};
