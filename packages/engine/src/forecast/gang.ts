import type { Band } from '../assembly/forecasting.ts';
import type { Sheet } from '../campaign/documents.ts';
import { numbered, several } from './names.ts';

const MOST_HEADS = 24;

/** A leader and followers. What is too little for a whole head makes a frailer one, with that `share` of its toughness. */
export function gang<Foe extends Sheet>(
  leader: Foe,
  follower: Foe,
  wanted: number,
  frail: (foe: Foe, share: number) => Foe,
): Band {
  const heads = Math.min(MOST_HEADS, wanted);
  const sheets = [leader, ...several(Math.ceil(heads) - 1, follower)].map((foe, index) =>
    frail(foe, Math.min(1, heads - index)),
  );
  const title = sheets.length > 1 ? `${leader.name}'s gang` : `${leader.name}, alone`;
  return { title, sheets: numbered(sheets) };
}
