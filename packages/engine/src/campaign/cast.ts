import { known, refuse } from '../kernel/refusal.ts';
import type { CastMember } from '../kernel/system.ts';
import type { Table } from '../kernel/table.ts';
import type { CharacterId, Shapes } from '../kernel/types.ts';
import { LIMITS } from '../limits.ts';
import { distinctName, numberedName } from './names.ts';
import { controllerOf, type Seat } from './state.ts';

/** The seat that sent the command. */
export function actingSeat<S extends Shapes>({ campaign, context }: Table<S>): Seat {
  return known(campaign.seats[known(context.actor)]);
}

export function found<Character>(cast: Record<CharacterId, Character>, id: CharacterId): Character {
  return cast[id] ?? refuse('That character is no longer at the table.', 'expired');
}

/** A character that the sender may act for: their own, or anyone's if they narrate (G7). */
export function controlled<S extends Shapes, Character extends CastMember>(
  table: Table<S>,
  cast: Record<CharacterId, Character>,
  id: CharacterId,
): Character {
  const character = found(cast, id);
  if (!table.byNarrator && controllerOf(table.campaign, id) !== table.context.actor) {
    refuse(`${character.name} is not your character.`, 'forbidden');
  }
  return character;
}

/** A removed character keeps their player for as long as undo could bring them back. */
function forgetRemoved<S extends Shapes>(table: Table<S>): void {
  const plays = [table.play, ...table.state.rewinds.map(({ play }) => play)];
  const { players, narrator } = table.campaign;
  for (const character of Object.keys(players)) {
    if (!plays.some((play) => character in table.system.cast(play)))
      table.announce({ type: 'characterSeated', character, seat: narrator });
  }
}

/** Gives new characters ids, names of their own and the sender's seat. The system then adds the sheets. */
export function enrol<S extends Shapes>(table: Table<S>, name: string, count = 1): CastMember[] {
  const cast = Object.values(table.system.cast(table.play));
  const seat = actingSeat(table).id;
  if (cast.length + count > LIMITS.characters) {
    refuse(`A table holds ${LIMITS.characters} characters. Remove some first.`, 'limit');
  }
  if (
    cast.filter(({ id }) => table.campaign.players[id] === seat).length >= LIMITS.charactersPerSeat
  ) {
    refuse(`A player can have ${LIMITS.charactersPerSeat} characters.`, 'limit');
  }
  forgetRemoved(table);
  for (let made = 0; made < count; made++) {
    const id = table.newId('c');
    cast.push({ id, name: count > 1 ? numberedName(name, cast) : distinctName(name, cast) });
    if (!table.byNarrator) table.announce({ type: 'characterSeated', character: id, seat });
  }
  return cast.slice(-count);
}
