// What a system says about its characters.
import type { z } from 'zod';
import type { CharacterId, Shapes, Table, View } from '#kernel';
import type { CharacterOf } from '../campaign/actors.ts';
import type { Sheet } from '../campaign/documents.ts';
import type { Rank } from '../campaign/people/state.ts';
import type { Changes } from './events.ts';

/** For each field, how an edit of it reads, such as "armour 4". */
export type EditWording<S extends Shapes> = {
  [Field in keyof Changes<S>]?: (
    now: Exclude<Changes<S>[Field], undefined>,
    was: Exclude<Changes<S>[Field], undefined>,
    setup: S['setup'],
  ) => unknown;
};

export interface CastView<S extends Shapes> {
  /** Whether someone is down, dead or otherwise out of play. */
  isOut(character: CharacterOf<S>): boolean;
  /** A character at rest, whole enough to be brought in at another table. */
  sheetOf(view: View<S>, character: CharacterId): Sheet;
  /** A newcomer's sheet in a few words. */
  describeCharacter?(character: CharacterOf<S>, setup: S['setup'], readyMade?: string): string;
  editWording?: EditWording<S>;
  /** The fields whose edits belong in a character's history. */
  growsIn?: string[];
}

export type ObstacleRank = Rank;

export interface SheetRules<S extends Shapes, Fields extends Sheet = Sheet> {
  /** A character in a file. */
  schema: z.ZodType<Fields>;
  /** What such a file calls the role, if not `role`. */
  roleField?: string;
  /** The fields of such a file for a lock, a dog or a wall, whose role is `hazard`. */
  obstacle?(rank: ObstacleRank): object;
  /** Adds the character for the narrator, and to whatever is running. It draws no dice. */
  bringIn(table: Table<S>, sheet: Fields): void;
}

export interface CastRules<S extends Shapes> {
  sheets: SheetRules<S>;
  /** For a system whose obstacles have no sheet: puts one on the table in another way. */
  placeObstacle?(
    table: Table<S>,
    obstacle: { name: string; text: string; rank: ObstacleRank },
  ): void;
  /** Characters have been removed. */
  afterRemoval?(table: Table<S>): void;
  /** Someone is back, by being restored or because a correction has spared them their fall. */
  afterReturn?(table: Table<S>, character: CharacterId): void;
}

declare module '../kernel/system.ts' {
  /* eslint-disable @typescript-eslint/no-empty-object-type */
  interface SystemView<S> extends CastView<S> {}
  interface System<S> extends CastRules<S> {}
}
