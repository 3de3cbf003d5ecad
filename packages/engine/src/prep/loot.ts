// From a prepared item to a real one.
import { clipped, differences, LIMITS, parse, type System } from '#kernel';
import type { Loot } from '../belongings/giving.ts';
import type { Written } from '../campaign/prepared.ts';
import { withoutLinks } from './links.ts';

type Prepared = Written<'item'>;

const oneLine = (text: string) => withoutLinks(text).replace(/\s+/g, ' ').trim();

/** A sheet shows plain text. */
const sheetText = ({ about = '' }: Prepared) =>
  oneLine(about)
    .replace(/(?<!\\)[*_`]/g, '')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1');

/** A sheet has room for a line about a thing, and for no picture. */
export const needsHandout = (piece: Prepared) =>
  Boolean(piece.picture) || sheetText(piece).length > LIMITS.phrase;

/** Refuses numbers that the system cannot use. */
export function lootOf(system: System, piece: Prepared): Loot {
  const { name, about, secret, picture, count, money, die, damage, attributes, uses } = piece;
  const numbers = { die, damage, attributes, uses };
  const rest = [about || undefined, secret || undefined, picture, count, ...Object.values(numbers)];
  if (money && rest.every((field) => field === undefined)) return { money };
  const fields = {
    name: clipped(name, LIMITS.name),
    text: clipped(sheetText(piece), LIMITS.phrase),
    count,
    ...system.gear?.fromPrep(numbers),
  };
  const item = parse(system.item, differences({}, fields));
  if (!secret) return { item, money };
  return { item: { ...item, secret: clipped(oneLine(secret), LIMITS.itemSecret) }, money };
}
