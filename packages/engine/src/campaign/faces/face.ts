// How someone looks. A phone needs this file to sit down, and nothing else in its folder.
import type { Campaign, CastMember } from '#kernel';

/** Friends are given the first six and foes the next four, since grey can pass for spent. Anyone may choose any. */
// prettier-ignore
export const COLOURS = [
  'teal', 'blue', 'violet', 'green', 'gold', 'sky',
  'red', 'rust', 'plum', 'moss', 'slate', 'stone',
] as const;
export type Colour = (typeof COLOURS)[number];

export interface Face {
  emblem: string;
  colour: Colour;
  /** A picture, shown in place of the emblem. */
  portrait?: string;
}

declare module '../../kernel/state.ts' {
  interface CastMember {
    /** The one that they came with. Read it through `faceOf`. Older campaigns have none. */
    face?: Face;
  }
  interface Campaign {
    /** Those chosen since. They are no part of play, so undo leaves them alone. */
    chosenFaces?: Record<CharacterId, Face>;
  }
}

export const faceOf = ({ chosenFaces }: Campaign, { id, face }: Pick<CastMember, 'id' | 'face'>) =>
  chosenFaces?.[id] ?? face;

/** "Thug" for "Thug 3". */
export const stemOf = (name: string) => name.replace(/ \d+$/, '');

/** A number that depends only on a name, and is the same for "Thug 1" and "Thug 2". */
export const lotOf = (name: string) =>
  [...stemOf(name)].reduce((lot, letter) => (lot * 31 + letter.charCodeAt(0)) % 65_521, 7);

export const colourFor = (name: string, isHostile: boolean) =>
  COLOURS[isHostile ? 6 + (lotOf(name) % 4) : lotOf(name) % 6] as Colour;
