import { z } from 'zod';
import { evaluate, facesFrom } from '../dice/evaluate.ts';
import { parseNotation } from '../dice/notation.ts';
import { commandsFor } from '../kernel/command.ts';
import { distinctIds, id, optionalLine, passage } from '../kernel/fields.ts';
import { known } from '../kernel/refusal.ts';
import type { Table } from '../kernel/table.ts';
import type { Shapes, Whose } from '../kernel/types.ts';
import { LIMITS } from '../limits.ts';
import { actingSeat, controlled } from './cast.ts';
import { circleOf } from './seats.ts';

const { command } = commandsFor<Shapes>();

const voice = {
  /** A character to speak as. */
  as: id.optional(),
  /** The seats that hear it besides the sender. Everyone, if left out. */
  to: z.optional(distinctIds(LIMITS.seats)),
};

/** Speech in character shows whose it is, so that nobody can pass for someone else. */
function speaker(table: Table, character?: string): string {
  const person = table.byNarrator ? 'Narrator' : actingSeat(table).name;
  const name = character && controlled(table, table.system.cast(table.play), character).name;
  if (!name) return person;
  return name === person ? `${name} (in character)` : `${name} (${person})`;
}

export const talkCommands = {
  say: command('seated', { text: passage('Your message'), ...voice }, (table, { text, as, to }) => {
    const name = speaker(table, as);
    if (!to) return table.announce({ type: 'said', name, text });
    const { seats, circle } = circleOf(table, to);
    table.confide(seats, { type: 'whispered', ...circle, from: name, text });
  }),

  rollNotation: command(
    'seated',
    { notation: optionalLine('The roll', LIMITS.passage), ...voice },
    (table, { notation, as, to }) => {
      const [parsed, name, hidden] = [
        parseNotation(notation),
        speaker(table, as),
        to && circleOf(table, to),
      ];
      // One draw, however many dice explode: a count of draws would give a hidden roll away.
      const draw = { number: table.state.draws + 1, dice: [] as number[], faces: [] as number[] };
      const roll = evaluate(
        parsed,
        facesFrom((sides) => {
          const face = known(table.context.dice.roll([sides])[0]);
          draw.dice.push(sides);
          draw.faces.push(face);
          return face;
        }),
      );
      const spent = table.context.dice.spendKey?.();
      if (hidden) {
        table.announce({
          type: 'diceHidden',
          number: draw.number,
          by: speaker(table),
          ...(spent && { next: spent.next }),
        });
        table.confide(hidden.seats, {
          type: 'rolledInSecret',
          ...hidden.circle,
          from: name,
          roll,
          ...draw,
          ...(spent && { key: spent.key }),
        });
      } else {
        const whose: Whose = [[actingSeat(table).id, draw.dice.length]];
        table.announce({ type: 'diceDrawn', ...draw, whose, ...spent });
        table.announce({ type: 'rolledOpenly', name, roll });
      }
    },
  ),
};
