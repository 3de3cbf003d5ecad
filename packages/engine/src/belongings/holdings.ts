// All that one character owns, open and hidden. Goods only ever leave by `take` and arrive by `put`.
import { clipped, differences, isSame, LIMITS, refuse, replaced, say, without } from '#kernel';
import type { CastMember, CharacterId, Table } from '#kernel';
import { requireCharacter } from '../campaign/actors.ts';
import { whoIs, type Who } from '../cast/state.ts';
import type { Picks } from './fields.ts';
import { changeStash, tellInPrivate, trueStash } from './stashes.ts';
import { heldBy, isGear, type Goods, type Held, type Item } from './state.ts';
import type { Deal } from './view.ts';

export const countOf = ({ count = 1 }: Pick<Item, 'count'>) => count;

export function counted<Some extends Pick<Item, 'count'>>(item: Some, count: number): Some {
  const { count: old, ...rest } = item;
  return (count > 1 ? { ...rest, count } : rest) as Some;
}

export const bare = ({ hidden, secret, ...item }: Held): Item => item;

/** The narrator's secret has no say, or piles that stayed apart would give it away. */
export const areAlike = (one: Held, other: Held) =>
  isSame({ ...bare(one), id: '', count: 0 }, { ...bare(other), id: '', count: 0 });

export const goodsOf = (some: Partial<Goods>): Goods => ({
  items: [],
  money: 0,
  hiddenMoney: 0,
  ...some,
});

export const isNothing = ({ items, money, hiddenMoney }: Goods | Picks) =>
  !items.length && !money && !hiddenMoney;

/** The same goods, all hidden or all open. */
export function turned({ items, money, hiddenMoney }: Goods, hidden: boolean): Goods {
  return goodsOf({
    items: items.map(({ hidden: was, ...item }) => (hidden ? { ...item, hidden } : item)),
    [hidden ? 'hiddenMoney' : 'money']: money + hiddenMoney,
  });
}

function joined(one = '', other = ''): { secret?: string } {
  const both = one.includes(other) ? one : `${one} ${other}`.trim();
  return both ? { secret: clipped(both, LIMITS.itemSecret) } : {};
}

export class Holdings {
  readonly who: Who;
  items: Held[];
  private readonly sheet: CastMember;
  private readonly purse: Pick<Goods, 'money' | 'hiddenMoney'>;

  constructor(
    private readonly table: Table,
    character: CharacterId,
  ) {
    this.sheet = requireCharacter(table, character);
    this.who = whoIs(this.sheet);
    this.items = heldBy(table.state, this.sheet);
    this.purse = {
      money: this.sheet.money ?? 0,
      hiddenMoney: trueStash(table, character).money ?? 0,
    };
  }

  find(item: string): Held {
    return (
      this.items.find(({ id }) => id === item) ??
      refuse(`${this.who.name} no longer has that.`, 'expired')
    );
  }

  take(picks: Picks): Goods {
    const { name } = this.who;
    for (const part of ['money', 'hiddenMoney'] as const) {
      if (picks[part] > this.purse[part])
        refuse(`${name} does not have that many ${say(this.table.setup, 'coins')}.`);
      this.purse[part] -= picks[part];
    }
    const items = picks.items.map(({ item, count: wanted }) => {
      const pile = this.find(item);
      const count = wanted ?? countOf(pile);
      const left = countOf(pile) - count;
      if (!isGear(pile)) refuse(`${pile.name} is not a thing that can change hands.`);
      if (left < 0) refuse(`${name} has only ${countOf(pile)} of ${pile.name}.`, 'expired');
      this.items = left ? replaced(this.items, counted(pile, left)) : without(this.items, item);
      // What moves whole keeps its id, so that a correction can find it.
      return { ...counted(pile, count), id: left ? this.table.newId('i') : item };
    });
    return { ...picks, items };
  }

  put({ items, ...sums }: Goods): void {
    for (const part of ['money', 'hiddenMoney'] as const)
      if ((this.purse[part] += sums[part]) > LIMITS.money)
        refuse(`${this.who.name}'s purse cannot hold that much.`, 'limit');
    for (const item of items) {
      const pile = this.items.find(
        (held) =>
          held.hidden === item.hidden &&
          held.uses === undefined &&
          areAlike(held, item) &&
          countOf(held) + countOf(item) <= LIMITS.ofOneThing,
      );
      const next = pile
        ? { ...counted(pile, countOf(pile) + countOf(item)), ...joined(pile.secret, item.secret) }
        : item;
      this.items = replaced(this.items, next);
    }
  }

  /** The open part of the kit and the hidden one, if there is room for them. */
  kits(): Item[][] {
    return [undefined, true].map((isHidden) => {
      const kit = this.items.filter(({ hidden }) => hidden === isHidden).map(bare);
      if (kit.length > LIMITS.things)
        refuse(`${this.who.name} has room for ${LIMITS.things} things.`, 'limit');
      return kit;
    });
  }

  save(): void {
    const { table, purse, who } = this;
    const [kit, hidden] = this.kits();
    const before = { kit: [], money: 0, ...requireCharacter(table, who.id) };
    const changes = differences(before, { kit, money: purse.money });
    if (Object.keys(changes).length)
      table.announce({ type: 'sheetChanged', character: who.id, changes });
    const secrets = this.items.flatMap(({ id, secret }) => (secret ? [[id, secret]] : []));
    changeStash(table, who.id, {
      kit: hidden,
      money: purse.hiddenMoney,
      secrets: Object.fromEntries(secrets),
    });
  }
}

/** Tells everyone of the open part of some goods, and those concerned of the hidden part. */
export function tell(table: Table, how: Deal, goods: Goods, who: Who, other?: Who): void {
  for (const isHidden of [undefined, true]) {
    const money = isHidden ? goods.hiddenMoney : goods.money;
    const items = goods.items
      .filter(({ hidden }) => hidden === isHidden)
      .map(({ name, count }) => (count ? { name, count } : { name }));
    if (!items.length && !money) continue;
    const dealing = { how, who, ...(other && { other }), items, money };
    if (isHidden) tellInPrivate(table, dealing);
    else table.announce({ type: 'dealt', ...dealing });
  }
}
