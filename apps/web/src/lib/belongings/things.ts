import { capitalised, goodsInWords, heldBy, isGear, phrases, wholeSheetOf } from '@riposte/engine';
import type { CastMember, Goods, Held, Item } from '@riposte/engine';
import type { LiveTable } from '../table/live-table.svelte.ts';

export type Numbers = Pick<Item, 'die' | 'uses' | 'damage' | 'attributes'>;

export const thingsOf = (table: LiveTable, character: CastMember): Held[] =>
  heldBy(table.view, character).filter(isGear);

/** Every key is there, so that a form can tell which were changed. */
export const numbersOf = ({ die, uses, damage, attributes }: Numbers = {}): Numbers => ({
  die,
  uses,
  damage,
  attributes,
});

export const thingFieldsOf = (item?: Held) => ({
  name: item?.name ?? '',
  text: item?.text ?? '',
  count: item?.count ?? 1,
  secret: item?.secret ?? '',
  ...numbersOf(item),
});
export type ThingFields = ReturnType<typeof thingFieldsOf>;

/** As a command takes them. */
export const typedThing = ({ name, text, count, ...rest }: ThingFields) => ({
  kind: 'gear',
  name,
  text,
  ...(rest.uses === undefined && { count }),
  ...numbersOf(rest),
});

export const nameWithCount = ({ name, count = 1 }: Pick<Item, 'name' | 'count'>) =>
  count > 1 ? `${name} ×${count}` : name;

export const factsOf = (table: LiveTable, { attributes, damage, uses }: Numbers) =>
  phrases(
    attributes?.map((attribute) => table.say(capitalised(attribute))).join(' or '),
    damage !== undefined && `${damage} ${table.say('damage')}`,
    uses !== undefined && `${uses} left`,
  );

/** With all that someone would want to know before agreeing to it. */
export function thingInFull(table: LiveTable, item: Held): string {
  const facts = phrases(
    item.die && `d${item.die}`,
    ...factsOf(table, item),
    item.hidden && 'hidden',
  );
  return nameWithCount(item) + (facts.length ? ` (${facts.join(', ')})` : '');
}

export const sumOf = (table: LiveTable, money: number) =>
  `${money.toLocaleString('en')} ${table.say(money === 1 ? 'coin' : 'coins')}`;

export const goodsInFull = (table: LiveTable, { items, money, hiddenMoney }: Goods) =>
  goodsInWords(table.setup, {
    items: items.map((item) => ({ name: thingInFull(table, item) })),
    money: money + hiddenMoney,
  });

const ORDER = ['player', 'ally'];
const placeOf = ({ role }: CastMember) => (ORDER.includes(role) ? ORDER.indexOf(role) : 2);

/** Those who can be given something, the party first. */
export const takersAt = (table: LiveTable, except?: string) =>
  table.cast
    .filter(({ id, role }) => id !== except && role !== 'hazard')
    .toSorted((one, other) => placeOf(one) - placeOf(other));

export const partyAt = (table: LiveTable) => table.cast.filter(({ role }) => role === 'player');

export const needsNod = ({ isNarrator, campaign }: Pick<LiveTable, 'isNarrator' | 'campaign'>) =>
  !isNarrator && !campaign.practice;

/** As files hold them, with all that this person knows of them. */
export const sheetsAt = ({ cast, screens, view }: LiveTable, characters: string[]) =>
  cast
    .filter(({ id }) => characters.includes(id))
    .map(({ id }) => wholeSheetOf(screens.view, view, id));
