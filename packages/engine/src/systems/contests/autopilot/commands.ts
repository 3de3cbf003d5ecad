import { z } from 'zod';
import { found } from '../../../campaign/cast.ts';
import { listed } from '../../../campaign/names.ts';
import { controllerOf } from '../../../campaign/state.ts';
import { distinctIds } from '../../../kernel/fields.ts';
import { refuse } from '../../../kernel/refusal.ts';
import type { CharacterId } from '../../../kernel/types.ts';
import { LIMITS } from '../../../limits.ts';
import { command } from '../fields.ts';
import { TEMPERAMENTS, temperamentOf, type Pilot } from '../pilots.ts';
import type { ContestsTable } from '../state.ts';

export const temperament = z.enum(TEMPERAMENTS);

export function setPilots(
  table: ContestsTable,
  characters: CharacterId[],
  changes: Partial<Pilot>,
  note?: string,
): void {
  const { setup, play } = table;
  const pilots = Object.fromEntries(
    Object.entries(setup.pilots).filter(([id]) => id in play.characters),
  );
  for (const id of characters) {
    pilots[id] = {
      on: changes.on ?? pilots[id]?.on ?? false,
      temperament: changes.temperament ?? temperamentOf(setup, id),
    };
  }
  table.announce({ type: 'setupChanged', changes: { pilots }, ...(note && { note }) });
}

export const autopilotCommands = {
  /** C17. Turning it off hands the narrator whatever the character was being asked. */
  setAutopilot: command(
    'narrator',
    {
      characters: distinctIds(LIMITS.characters).min(1, 'Choose at least one character.'),
      on: z.boolean().optional(),
      temperament: temperament.optional(),
    },
    (table, { characters, ...changes }) => {
      const names = characters.map((id) => {
        const { name } = found(table.play.characters, id);
        if (controllerOf(table.campaign, id) !== table.campaign.narrator)
          refuse(`${name} belongs to a player. Hand the character to the narrator first.`);
        return name;
      });
      const note = changes.on
        ? `The narrator puts ${listed(names)} on autopilot.`
        : `The narrator takes over ${listed(names)}.`;
      setPilots(table, characters, changes, changes.on === undefined ? undefined : note);
    },
  ),
};
