// Who is in the scene, and where. It is only for show: no rule reads it, and undo leaves it alone.
import * as z from 'zod';
import { allDiffer, commandsFor, folded, LIMITS, line, refuse, someCharacters } from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { requireCharacter, requireOwnCharacter } from './actors.ts';
import { dismissNeutral, neutralWith } from './people/neutrals.ts';
import type { Position } from './state.ts';

const zoneName = line("A zone's name", LIMITS.name);

export const zoneNames = z
  .array(zoneName, 'The zones must be a list of names.')
  .max(LIMITS.zones, `A scene can have ${LIMITS.zones} zones.`)
  .refine((names) => allDiffer(names.map(folded)), 'Two zones have one name.');

/** The removed keep their positions, for their return. Every snapshot carries those, so past this many they go at the next move. */
const MOST_ABSENT = 8;
export const MOST_POSITIONS = 2 * LIMITS.characters;

export function place<S extends Shapes>(table: Table<S>, ids: CharacterId[], to: Position): void {
  const { positions, neutrals } = table.campaign;
  const characters = ids.filter((id) => positions[id] !== to);
  if (!characters.length) return;
  const absent = Object.keys(positions).filter(
    (id) => !(id in table.play.characters) && !neutrals.some((one) => one.id === id),
  );
  const forgotten = absent.length > MOST_ABSENT && absent;
  table.announce({ type: 'charactersMoved', characters, to, ...(forgotten && { forgotten }) });
}

/** A new name where an old one stood in the list is that zone renamed, and keeps its people. */
export function followZones(table: Table, before: string[] = [], now: string[] = []): void {
  const [gone, added] = [
    before.filter((zone) => !now.includes(zone)),
    now.filter((zone) => !before.includes(zone)),
  ];
  const { positions } = table.campaign;
  for (const [index, zone] of gone.entries()) {
    const heir = gone.length === added.length ? added[index] : now[before.indexOf(zone)];
    const standing = Object.keys(positions).filter((id) => positions[id] === zone);
    place(table, standing, heir && added.includes(heir) ? heir : '');
  }
}

/** Allies who are with the party go on to the next scene. Everyone else stays behind. */
export const companionsOf = ({ campaign: { positions }, play }: Table) =>
  Object.keys(positions).filter(
    (id) => positions[id] !== null && play.characters[id]?.role === 'ally',
  );

const { command } = commandsFor<Shapes>();

export const zoneCommands = {
  moveCharacters: command(
    'anyone',
    { characters: someCharacters, zone: zoneName },
    (table, { characters, zone }) => {
      for (const id of characters)
        if (!table.byNarrator || !neutralWith(table, id)) requireOwnCharacter(table, id);
      if (!table.campaign.scene?.zones?.includes(zone))
        refuse('That zone is no longer in the scene.', 'expired');
      place(table, characters, zone);
    },
  ),

  /** Brings people into the scene, or takes them out of it. They stay in the cast, or in the journal. */
  setPresent: command(
    'narrator',
    { characters: someCharacters, present: z.boolean() },
    (table, { characters, present }) => {
      for (const id of characters) {
        if (!neutralWith(table, id)) requireCharacter(table, id);
        else if (!present) dismissNeutral(table, id);
      }
      const moving = characters.filter((id) => !present || !table.campaign.positions[id]);
      place(table, moving, present ? '' : null);
    },
  ),
};
