import type { Sheet } from '../campaign/documents.ts';
import { fittingFace } from '../campaign/faces/fitting.ts';
import type { Random } from '../dice/random.ts';
import type { Look } from '../places/looks.ts';
import type { Names } from '../setting/state.ts';

export const foeName = ({ given, bynames }: Names, random: Random) =>
  `${random.pick(given)} ${random.pick(bynames)}`;

/** For a foe in a bestiary, whose name chooses the emblem unless the setting has. */
export function foeFace(
  { name, emblem }: { name: string; emblem?: string },
  look: Look,
  role = 'foe',
) {
  return { ...fittingFace({ name, role }, [], look), ...(emblem && { emblem }) };
}

/** Numbers those who share a name: Deckhand 1, Deckhand 2. */
export function numbered<Foe extends Sheet>(sheets: Foe[]): Foe[] {
  return sheets.map((sheet, index) => {
    const namesakes = (among: Foe[]) => among.filter(({ name }) => name === sheet.name).length;
    const number = namesakes(sheets.slice(0, index + 1));
    return namesakes(sheets) > 1 ? { ...sheet, name: `${sheet.name} ${number}` } : sheet;
  });
}

export const several = <Foe>(count: number, foe: Foe): Foe[] => new Array<Foe>(count).fill(foe);
