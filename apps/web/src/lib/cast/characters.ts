import type { CastMember, CharacterId, Prompt } from '@riposte/engine';
import type { LiveTable } from '../table/live-table.svelte.ts';

export const summaryOf = (table: LiveTable, character: CastMember) =>
  table.screens.summaryOf(character, table.view, table.seat);

export const asksFor = (prompt: Prompt, character: CharacterId) =>
  ('character' in prompt && prompt.character === character) ||
  ('characters' in prompt && [prompt.characters].flat().includes(character));

/** A player's characters who are still in the game, or else the last that they had. */
export function ownInPlay(table: LiveTable): CastMember[] {
  const standing = table.ownCharacters.filter((own) => !summaryOf(table, own).isOut);
  return standing.length ? standing : table.ownCharacters.slice(-1);
}

/** The sheets that stay open above the roster. One that rolls is too long to share the place. */
export function pinnedSheets(table: LiveTable): CastMember[] {
  const own = ownInPlay(table);
  return table.screens.rollsFromSheets && own.length > 1 ? [] : own;
}
