import { isOnAutopilot, type CastMember, type CharacterId, type Prompt } from '@riposte/engine';
import type { LiveTable } from '../table/live-table.svelte.ts';

export const summaryOf = (table: LiveTable, character: CastMember) =>
  table.screens.summaryOf(character, table.view, table.seat);

export function playedBy({ campaign, view }: LiveTable, { id, name }: CastMember): string {
  const player = campaign.seats[campaign.players[id] ?? '']?.name;
  if (!player) return isOnAutopilot(view, id) ? 'NPC' : 'Run by the narrator';
  return player === name ? 'Player' : `Played by ${player}`;
}

export const isDeciding = (table: LiveTable, character: CastMember) =>
  !table.isOut(character) && table.awaited.some((prompt) => asksFor(prompt, character.id));

/** Every field of a sheet that is a number, for a system that has no screens of its own for them. */
export const numbersOf = (character: CastMember) =>
  Object.entries<unknown>({ ...character }).filter(
    (field): field is [string, number] => typeof field[1] === 'number',
  );

export const asksFor = (prompt: Prompt, character: CharacterId) =>
  ('character' in prompt && prompt.character === character) ||
  ('characters' in prompt && [prompt.characters].flat().includes(character));

/** A player's characters who are still in the game, or else the last that they had. */
export function ownInPlay(table: LiveTable): CastMember[] {
  const standing = table.ownCharacters.filter((own) => !table.isOut(own));
  return standing.length ? standing : table.ownCharacters.slice(-1);
}

/** The sheets that stay open above the roster. One that rolls is too long to share the place. */
export function pinnedSheets(table: LiveTable): CastMember[] {
  const own = ownInPlay(table);
  return table.screens.rollsFromSheets && own.length > 1 ? [] : own;
}
