import { characterIn } from '#cast';
import type { CharacterId } from '#kernel';
import type { TwinDiceView } from '../state.ts';
import type { AttemptTable, Character } from './character.ts';

/** A character as it travels between tables. Only a player character takes their harm along. */
export interface PortableSheet
  extends
    Pick<Character, 'name' | 'face' | 'role' | 'dice' | 'harmLimit'>,
    Partial<Pick<Character, 'scratched' | 'fate' | 'notes'>> {
  rows?: AttemptTable;
}

export function sheetOf({ play, secrets }: TwinDiceView, character: CharacterId): PortableSheet {
  const { id, shown, scratched, fate, ...sheet } = characterIn(play, character);
  if (sheet.role === 'player') return { ...sheet, scratched, fate };
  return shown ? { ...sheet, rows: secrets.narrator?.tables[id] ?? shown } : sheet;
}
