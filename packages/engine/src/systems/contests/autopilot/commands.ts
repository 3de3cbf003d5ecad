import { z } from 'zod';
import { requireCharacter } from '#campaign';
import { sheetOrRemoved } from '#cast';
import { AUTOPILOT, controllerOf, distinctIds, LIMITS, refuse } from '#kernel';
import type { CharacterId, SetupChanged } from '#kernel';
import { command } from '../define-command.ts';
import { temperament } from '../fields.ts';
import { questions } from '../questions.ts';
import type { Pilot, Setup } from '../setup.ts';
import type { ContestsTable } from '../state.ts';
import { temperamentOf } from './pilots.ts';

export function setPilots(
  table: ContestsTable,
  characters: CharacterId[],
  changes: Partial<Pilot>,
  about?: SetupChanged<Setup>['about'],
): void {
  const { setup, play } = table;
  const pilots = Object.fromEntries(
    Object.entries(setup.pilots).filter(([id]) => sheetOrRemoved(play, id)),
  );
  for (const id of characters) {
    pilots[id] = {
      on: changes.on ?? pilots[id]?.on ?? false,
      temperament: changes.temperament ?? temperamentOf(setup, id),
    };
  }
  table.announce({ type: 'setupChanged', changes: { pilots }, ...(about && { about }) });
}

/** After an undo the autopilot would only make the same move again, so that one is the narrator's. */
export function holdAutopilot(table: ContestsTable): void {
  if (questions(table.state).some(({ seat }) => seat === AUTOPILOT))
    table.announce({ type: 'autopilotHeld' });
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
        const { name } = requireCharacter(table, id);
        if (controllerOf(table.campaign, id) !== table.campaign.narrator)
          refuse(`${name} belongs to a player. Hand the character to the narrator first.`);
        return name;
      });
      const { on } = changes;
      setPilots(table, characters, changes, on === undefined ? undefined : { names, on });
    },
  ),
};
