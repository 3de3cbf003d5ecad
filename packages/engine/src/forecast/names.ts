import type { Sheet } from '../campaign/documents.ts';
import type { Random } from '../dice/random.ts';

// prettier-ignore
const NAMES = [
  'Orla', 'Krell', 'Maud', 'Tobben', 'Ysolt', 'Garrick', 'Nim', 'Hesper', 'Dunstan', 'Sefa',
  'Corvin', 'Brannoch', 'Petra', 'Ulf', 'Marrow', 'Izar', 'Thessaly', 'Jory', 'Oskar', 'Vesna',
];
// prettier-ignore
const BYNAMES = [
  'One-Ear', 'the Patient', 'Blackthumb', 'the Unpaid', 'Longshanks', 'the Younger', 'Coldwater',
  'Ninefingers', 'the Grinner', 'Tallow', 'the Lame', 'Ironjaw', 'the Quiet', 'Redcap', 'Half-Moon',
];

export const foeName = (random: Random) => `${random.pick(NAMES)} ${random.pick(BYNAMES)}`;

/** Numbers those who share a name: Deckhand 1, Deckhand 2. */
export function numbered<Foe extends Sheet>(sheets: Foe[]): Foe[] {
  return sheets.map((sheet, index) => {
    const namesakes = (among: Foe[]) => among.filter(({ name }) => name === sheet.name).length;
    const number = namesakes(sheets.slice(0, index + 1));
    return namesakes(sheets) > 1 ? { ...sheet, name: `${sheet.name} ${number}` } : sheet;
  });
}

export const several = <Foe>(count: number, foe: Foe): Foe[] => new Array<Foe>(count).fill(foe);
