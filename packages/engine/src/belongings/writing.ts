// Writing items and money on a sheet, and the narrator's answer where that needs a nod.
import * as z from 'zod';
import { checkSeen, commandsFor, id, isSame, LIMITS, parse, refuse, send } from '#kernel';
import { replaced, seen, wholeNumber, without } from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { requireOwnCharacter } from '../campaign/actors.ts';
import { editSheet } from '../cast/editing.ts';
import { isArming } from './arms.ts';
import { itemSecret } from './fields.ts';
import { handOut, ownHoldings, ownUp, spend, typedItem } from './giving.ts';
import { bare, counted, countOf, goodsOf, Holdings, tell } from './holdings.ts';
import { askForNod } from './nod.ts';
import { changeStash, tellInPrivate, trueStash } from './stashes.ts';
import { isGear, type Held, type Request } from './state.ts';

const { command } = commandsFor<Shapes>();
const hidden = z.boolean().default(false);

const withoutSecret = ({ secret, ...item }: Held): Held => item;

function writeItem(table: Table, owner: Holdings, item: Held, was?: Held): void {
  owner.items = replaced(owner.items, item);
  // A system that words its kit's edits gets them as edits, which a later correction then leaves alone.
  const isEdit = !item.hidden && table.system.editWording?.kit && (was || !isGear(item));
  if (isEdit) editSheet(table, owner.who.id, { kit: owner.kits()[0] });
  owner.save();
  if (isEdit || (was && isSame(bare(was), bare(item)))) return;
  const goods = goodsOf({ items: [item] });
  if (was) ownUp(table, owner, goods);
  tell(table, table.byNarrator && !was ? 'found' : 'written', goods, owner.who);
}

function grant(table: Table, character: CharacterId, request: Request): void {
  const { edits, item, was, money, hidden } = request;
  if (edits) send(table, 'editCharacters', { characters: [character], edits });
  if (money) handOut(table, character, { money, hidden });
  if (!item) return;
  const owner = new Holdings(table, character);
  const now = owner.items.find(({ id }) => id === item.id);
  // Otherwise what has been given away or used up meanwhile would come back.
  if (!isSame(now && withoutSecret(now), was))
    refuse(`${item.name} has changed since they asked. Decline this one.`, 'expired');
  const { id, hidden: isHidden, ...fields } = item;
  parse(table.system.item, fields);
  writeItem(table, owner, { ...item, ...(now?.secret && { secret: now.secret }) }, now);
}

function closeRequest(table: Table, character: CharacterId, wanted: string): Request {
  requireOwnCharacter(table, character);
  const { requests = [] } = trueStash(table, character);
  const request =
    requests.find(({ id }) => id === wanted) ??
    refuse('That request is no longer waiting.', 'expired');
  changeStash(table, character, { requests: without(requests, wanted) });
  return request;
}

export const itemCommands = {
  /** Adds an item, which may be `hidden`, or replaces one. Only the narrator can write its `secret`. */
  saveItem: command(
    'anyone',
    {
      character: id,
      item: id.optional(),
      fields: typedItem,
      hidden,
      secret: itemSecret.optional(),
      seen,
    },
    (table, { character, seen, secret: typedSecret, ...input }) => {
      const owner = ownHoldings(table, character);
      const fields = parse(table.system.item, input.fields);
      table.system.gear?.check?.(table, fields);
      if (typedSecret !== undefined && !table.byNarrator)
        refuse("An item's secret is the narrator's to write.", 'forbidden');
      const was = input.item ? owner.find(input.item) : undefined;
      if (was)
        checkSeen({ count: 1, ...(table.byNarrator ? { secret: '', ...was } : bare(was)) }, seen);
      const [isHidden, secret] = [was ? was.hidden : input.hidden, typedSecret ?? was?.secret];
      if ((isHidden || secret) && !isGear(fields)) refuse('Only a thing can be secret.');
      const item: Held = {
        id: was?.id ?? table.newId('i'),
        ...counted(fields, countOf(fields)),
        ...(isHidden && { hidden: true }),
      };
      if (table.system.needsNod(table) && isArming(item, was))
        askForNod(table, character, { item, ...(was && { was: withoutSecret(was) }) });
      else writeItem(table, owner, { ...item, ...(secret && { secret }) }, was);
    },
  ),

  removeItem: command('anyone', { character: id, item: id }, (table, { character, item }) => {
    const owner = ownHoldings(table, character);
    if (isGear(owner.find(item)))
      return spend(table, owner, owner.take({ items: [{ item }], money: 0, hiddenMoney: 0 }));
    owner.items = without(owner.items, item);
    editSheet(table, character, { kit: owner.kits()[0] });
  }),

  addMoney: command(
    'anyone',
    { character: id, money: wholeNumber('The sum', 1, LIMITS.money), hidden },
    (table, { character, money, hidden }) => {
      requireOwnCharacter(table, character);
      if (table.system.needsNod(table))
        askForNod(table, character, { money, ...(hidden && { hidden }) });
      else handOut(table, character, { money, hidden });
    },
  ),

  answerChange: command(
    'narrator',
    { character: id, request: id, allow: z.boolean() },
    (table, { character, request, allow }) => {
      const asked = closeRequest(table, character, request);
      const { who } = new Holdings(table, character);
      tellInPrivate(table, { how: allow ? 'allowed' : 'refused', who });
      if (allow) grant(table, character, asked);
    },
  ),

  withdrawChange: command('anyone', { character: id, request: id }, (table, fields) => {
    closeRequest(table, fields.character, fields.request);
  }),
};
