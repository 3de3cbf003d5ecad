import * as z from 'zod';
import { id, shape, stored, type CharacterId, type SeatId, type Shapes } from '#kernel';
import type { CharacterOf } from '../campaign/actors.ts';
import { faceSchema } from '../campaign/faces/schema.ts';
import type { FighterOf } from '../fight/state.ts';
import { ROLES } from './state.ts';

/** Fields of a character's sheet, or of their place in the fight. */
export type Changes<S extends Shapes> = Partial<CharacterOf<S> & FighterOf<S>>;

export interface SheetEdited<S extends Shapes = Shapes> {
  type: 'sheetEdited';
  character: CharacterId;
  name: string;
  /** A player. It is left out for the narrator, whose edits are marked (G1). */
  by?: string;
  /** The change was won in play, such as by training. */
  earned?: true;
  changes: Changes<S>;
  was: Changes<S>;
  /** Fields that only followed the others, as health follows armour. They repair nothing. */
  followed?: string[];
  falls?: true;
}

export type CastEvent<S extends Shapes = Shapes> =
  | {
      type: 'charactersMade';
      characters: CharacterOf<S>[];
      seat?: SeatId;
      player?: string;
      readyMade?: string;
    }
  | SheetEdited<S>
  /** A change that a rule makes, and tells of itself. One that `repairs`, such as a rest, counts as an edit does. */
  | { type: 'sheetChanged'; character: CharacterId; changes: Changes<S>; repairs?: true }
  | { type: 'characterRemoved'; character: CharacterId; name: string; untold?: true }
  /** It carries the sheet, since phones do not hold the removed. */
  | { type: 'characterRestored'; character: CharacterOf<S> };

declare module '../kernel/events.ts' {
  interface SharedEvents<S> {
    cast: CastEvent<S>;
  }
}

const { name, flag } = stored;

export const who = shape({ id, name, role: z.enum(ROLES) });

export function castEvents(sheet: z.ZodRawShape, fighter: z.ZodRawShape) {
  const character = who.extend({ face: faceSchema.optional(), ...sheet });
  const changes = character.omit({ id: true, face: true }).extend(fighter).partial();
  return {
    charactersMade: {
      characters: z.array(character),
      seat: id.optional(),
      player: name.optional(),
      readyMade: name.optional(),
    },
    sheetEdited: {
      character: id,
      name,
      by: name.optional(),
      earned: flag,
      changes,
      was: changes,
      followed: stored.names.optional(),
      falls: flag,
    },
    sheetChanged: { character: id, changes, repairs: flag },
    characterRemoved: { character: id, name, untold: flag },
    characterRestored: { character },
  } satisfies Record<CastEvent['type'], z.ZodRawShape>;
}
