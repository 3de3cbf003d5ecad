import * as z from 'zod';
import { commandsFor, refuse, someCharacters } from '#kernel';
import type { CharacterId, SetupChanged, Shapes, Table } from '#kernel';
import { actingSeat, requireOwnCharacter } from '../campaign/actors.ts';
import { sheetOrRemoved } from '../cast/fields.ts';
import { isOnAutopilot, pilotsIn } from './state.ts';

/** `changes` may hold the system's own fields. */
export function setPilots<S extends Shapes>(
  table: Table<S>,
  characters: CharacterId[],
  { on, ...changes }: { on?: boolean },
  about?: SetupChanged<object>['about'],
): void {
  const { setup, play, campaign } = table;
  const pilots = Object.fromEntries(
    Object.entries(pilotsIn(setup) ?? {}).filter(([id]) => sheetOrRemoved(play, id)),
  );
  for (const id of characters) {
    const { seat: former, ...kept } = pilots[id] ?? { on: false };
    const seat = campaign.players[id];
    pilots[id] = { ...kept, ...changes, on: on ?? isOnAutopilot(table, id), ...(seat && { seat }) };
  }
  (table as unknown as Table).announce({
    type: 'setupChanged',
    changes: { pilots } as object,
    ...(about && { about }),
  });
}

const pilotFields = {
  characters: someCharacters,
  on: z.boolean().optional(),
};

/** G10. Turning it off hands back whatever the character was being asked. `own` are a system's further fields. */
export const pilotCommand = <S extends Shapes, Own extends z.ZodRawShape>(own: Own) =>
  commandsFor<S>().command('anyone', { ...pilotFields, ...own }, (table, fields) => {
    const { characters, ...changes } = fields as z.output<z.ZodObject<typeof pilotFields>>;
    const { on } = changes;
    const cast = characters.map((id) => requireOwnCharacter(table, id));
    if (!('autopilot' in table.system)) refuse('This game has no autopilot.');
    const names = cast.filter(({ id }) => isOnAutopilot(table, id) !== on).map(({ name }) => name);
    const whose = {
      ...(!table.byNarrator && { by: actingSeat(table).name }),
      ...(characters.some((id) => table.campaign.players[id]) && { played: true as const }),
    };
    const isNews = on !== undefined && names.length > 0;
    setPilots(table, characters, changes, isNews ? { names, on, ...whose } : undefined);
    if (on && table.byNarrator && table.play.held) table.announce({ type: 'autopilotReleased' });
  });
