// What a system says about belongings. One that says nothing has plain things, money and notes.
import type { z } from 'zod';
import type { CharacterId, Shapes, Table } from '#kernel';
import type { Item } from './state.ts';

export type Numbers = Pick<Item, 'die' | 'uses' | 'damage' | 'attributes'>;

export interface GearRules<S extends Shapes> {
  /** Those of an item's numbers that gear has in this system. */
  numbers: z.ZodRawShape;
  /** What it makes of an adventure's numbers, which serve every system. */
  fromPrep(numbers: Numbers): Numbers;
  /** What else a kit holds. */
  otherKinds?: z.ZodObject[];
  /** Refuses what cannot be written on a sheet at this table. */
  check?(table: Table<S>, item: Omit<Item, 'id'>): void;
}

export interface BelongingsRules<S extends Shapes> {
  gear?: GearRules<S>;
  /** For a system in which a milestone becomes something at once. Otherwise it waits on the sheet. */
  reachMilestone?(table: Table<S>, characters: CharacterId[]): void;
}

declare module '../kernel/system.ts' {
  interface System<S> extends BelongingsRules<S> {
    /** An item as it is typed. */
    item: z.ZodType<Omit<Item, 'id'>>;
    /** Whether the sender's changes to arms and money wait for the narrator. */
    needsNod(table: Table<S>): boolean;
  }
}
