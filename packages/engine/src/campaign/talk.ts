import { z } from 'zod';
import { commandsFor, distinctIds, id, known, LIMITS, optionalLine, passage } from '#kernel';
import type { Shapes, Table, Whose } from '#kernel';
import { evaluate, facesFrom } from '../dice/evaluate.ts';
import { parseNotation } from '../dice/notation.ts';
import { actingSeat, requireOwnCharacter } from './actors.ts';
import { circleOf, FIRST_NARRATOR } from './seats.ts';

const { command } = commandsFor<Shapes>();

const voice = {
  /** A character to speak as. */
  as: id.optional(),
  /** The seats that hear it besides the sender. Everyone, if left out. */
  to: z.optional(distinctIds(LIMITS.seats)),
};

/** Speech in character shows whose it is, so that nobody can pass for someone else. */
function speaker(table: Table, character?: string): { name: string; player?: string } {
  const person = table.byNarrator ? FIRST_NARRATOR : actingSeat(table).name;
  if (!character) return { name: person };
  return { name: requireOwnCharacter(table, character).name, player: person };
}

export const talkCommands = {
  say: command('seated', { text: passage('Your message'), ...voice }, (table, { text, as, to }) => {
    const { name, ...player } = speaker(table, as);
    if (!to) return table.announce({ type: 'said', name, ...player, text });
    const { seats, circle } = circleOf(table, to);
    table.confide(seats, { type: 'whispered', ...circle, from: name, ...player, text });
  }),

  rollNotation: command(
    'seated',
    { notation: optionalLine('The roll', LIMITS.passage), ...voice },
    (table, { notation, as, to }) => {
      const [parsed, { name, ...player }, hidden] = [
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
          by: speaker(table).name,
          ...(spent && { next: spent.next }),
        });
        table.confide(hidden.seats, {
          type: 'rolledInSecret',
          ...hidden.circle,
          from: name,
          ...player,
          roll,
          ...draw,
          ...(spent && { key: spent.key }),
        });
      } else {
        const whose: Whose = [[actingSeat(table).id, draw.dice.length]];
        table.announce({ type: 'diceDrawn', ...draw, whose, ...spent });
        table.announce({ type: 'rolledOpenly', name, ...player, roll });
      }
    },
  ),
};
