// Who sent a command, and whom they may act for.
import { controllerOf, known, refuse } from '#kernel';
import type { CharacterId, Seat, Shapes, Table } from '#kernel';

export type CharacterOf<S extends Shapes> = S['play']['characters'][CharacterId];

/** The seat that sent the command. */
export function actingSeat<S extends Shapes>({ campaign, context }: Table<S>): Seat {
  return known(campaign.seats[known(context.actor)]);
}

/** A character that a command names, who may have left meanwhile. */
export function requireCharacter<S extends Shapes>({ play }: Table<S>, id: CharacterId) {
  const character =
    play.characters[id] ?? refuse('That character is no longer at the table.', 'expired');
  return character as CharacterOf<S>;
}

/** A character that the sender may act for: their own, or anyone's if they narrate (G7). */
export function requireOwnCharacter<S extends Shapes>(table: Table<S>, id: CharacterId) {
  const character = requireCharacter(table, id);
  if (!table.byNarrator && controllerOf(table.campaign, id) !== table.context.actor)
    refuse(`${character.name} is not your character.`, 'forbidden');
  return character;
}
