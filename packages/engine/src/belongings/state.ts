// What characters own. The open part is on the sheet, and the rest is in a stash.
import type { CastMember, CharacterId, View } from '#kernel';
import type { Who } from '../cast/state.ts';

/** A line of a kit. Only `gear` changes hands: a system may keep other kinds beside it, such as skills. */
export interface Item {
  id: string;
  kind: string;
  name: string;
  text: string;
  /** Left out for one. */
  count?: number;
  // Each system gives meaning to some of these.
  die?: number;
  uses?: number;
  damage?: number;
  attributes?: string[];
}

/** An item with what its holder, and then the narrator, knows of it besides. */
export interface Held extends Item {
  hidden?: true;
  secret?: string;
}

/** Things and money on their way somewhere. */
export interface Goods {
  items: Held[];
  money: number;
  hiddenMoney: number;
}

/** Nothing is set aside for it, so accepting checks that both sides still have their part. */
export interface Offer {
  id: string;
  from: Who;
  to: Who;
  gives: Goods;
  wants: Goods;
}

/** A change that waits for the narrator's nod: to some of a sheet's fields, to an item, or to the purse. */
export interface Request {
  id: string;
  edits?: Record<string, unknown>;
  item?: Held;
  /** The item that it would replace, as it then was. */
  was?: Held;
  money?: number;
  hidden?: true;
}

/** What the narrator and a character's player know, and nobody else. Whatever is empty is left out. */
export interface Stash {
  kit?: Item[];
  money?: number;
  offers?: Offer[];
  requests?: Request[];
  /** By item. Only the narrator's copy has them. */
  secrets?: Record<string, string>;
}

/** The part of a compartment's secret that every system has. */
export interface Stashes {
  stashes?: Record<CharacterId, Stash>;
}

/** A line of history that came with a character's file. */
export interface Past {
  at: string;
  text: string;
}

declare module '../kernel/state.ts' {
  interface CastMember {
    kit?: Item[];
    money?: number;
    notes?: string[];
    /** Those not yet spent. */
    milestones?: number;
  }
}

declare module '../kernel/story-line.ts' {
  interface StoryLine {
    /** The characters in whose history it belongs. */
    history?: CharacterId[];
    past?: Past[];
  }
}

type Secrets = Pick<View, 'secrets'>;

export const stashesIn = ({ secrets }: Secrets, compartment: string) =>
  (secrets[compartment] as Stashes | undefined)?.stashes ?? {};

/** As much of it as a view holds. The server's own compartment has only whichever copy was written last. */
export function stashOf(view: Secrets, character: CharacterId): Stash {
  const holder = ['narrator', ...Object.keys(view.secrets)].find(
    (compartment) => compartment !== 'server' && stashesIn(view, compartment)[character],
  );
  return stashesIn(view, holder ?? '')[character] ?? {};
}

/** A character's whole kit as a view knows it, the open part first. */
export function heldBy(view: Secrets, { id, kit = [] }: CastMember): Held[] {
  const { kit: stashed = [], secrets = {} } = stashOf(view, id);
  return [...kit, ...stashed.map((item): Held => ({ ...item, hidden: true }))].map((item) =>
    secrets[item.id] ? { ...item, secret: secrets[item.id] } : item,
  );
}

export const isGear = ({ kind }: Pick<Item, 'kind'>) => kind === 'gear';
