// The narrator awards milestones. What one is good for is the system's affair.
import { commandsFor, id, LIMITS, optionalLine, refuse, someCharacters } from '#kernel';
import type { CastMember, Shapes } from '#kernel';
import { requireCharacter } from '../campaign/actors.ts';
import { editSheet } from '../cast/editing.ts';
import { whoIs } from '../cast/state.ts';

const { command } = commandsFor<Shapes>();

/** What is left after spending some. */
export function milestonesLeft({ name, milestones = 0 }: CastMember, cost = 1): number {
  if (!milestones) refuse(`${name} has no milestone to spend.`);
  if (milestones < cost) refuse(`That takes ${cost} milestones, and ${name} has ${milestones}.`);
  return milestones - cost;
}

export const milestoneCommands = {
  awardMilestone: command(
    'narrator',
    { characters: someCharacters, reason: optionalLine('The reason', LIMITS.phrase).default('') },
    (table, { characters, reason }) => {
      const sheets = characters.map((character) => requireCharacter(table, character));
      table.announce({ type: 'milestoneReached', by: sheets.map(whoIs), reason });
      if (table.system.reachMilestone) return table.system.reachMilestone(table, characters);
      for (const { id: character, name, milestones = 0 } of sheets) {
        if (milestones >= LIMITS.milestones) refuse(`${name} can hold no more.`, 'limit');
        const changes = { milestones: milestones + 1 };
        table.announce({ type: 'sheetChanged', character, changes });
      }
    },
  ),

  withdrawMilestone: command('narrator', { character: id }, (table, { character }) => {
    editSheet(table, character, { milestones: milestonesLeft(requireCharacter(table, character)) });
  }),
};
