import { z } from 'zod';
import { enrol, found } from '../../campaign/cast.ts';
import { personName } from '../../campaign/seats.ts';
import { commandsFor } from '../../kernel/command.ts';
import { id, wholeNumber } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { callForRoll, dropRolls } from '../../kernel/rolls.ts';
import type { System } from '../../kernel/system.ts';
import type { Table } from '../../kernel/table.ts';
import { view, type OddOrEven } from './view.ts';

const { command, answer } = commandsFor<OddOrEven>();
const sheet = z.strictObject({
  name: personName,
  points: wholeNumber('Points', 0, 9999).default(0),
});

function bringIn(table: Table<OddOrEven>, { name, points }: z.output<typeof sheet>): void {
  for (const member of enrol(table, name))
    table.announce({ type: 'gamblerAdded', gambler: { ...member, points } });
}

const dare = (table: Table<OddOrEven>, character: string) =>
  table.announce({ type: 'dared', character, dare: table.newId('d') });

const rolling = ({ state }: Table<OddOrEven>) =>
  state.rolls.flatMap(({ throws }) => throws.map(({ character }) => character));

export const oddOrEven: System<OddOrEven> = {
  ...view,
  id: 'odd-or-even',
  stateVersion: 1,
  initial: () => ({ setup: {}, play: { gamblers: {} } }),

  commands: {
    addGambler: command('anyone', sheet.shape, bringIn),

    dare: command('narrator', { character: id }, (table, { character }) => {
      const { name } = found(table.play.gamblers, character);
      if (rolling(table).includes(character)) refuse(`${name} has yet to roll.`);
      dare(table, character);
    }),

    sealCall: answer(
      'anyone',
      ['call'],
      { call: z.enum(['odd', 'even']) },
      (table, { call }, { character }) => {
        table.confide('server', { type: 'callMade', character, call });
        table.announce({ type: 'callSealed', character });
        callForRoll(table, { kind: 'dare' }, [{ character, dice: [6], label: 'The dare' }]);
      },
    ),
  },

  rolled(table, _, throws) {
    for (const { character, faces } of throws) {
      const { name } = known(table.play.gamblers[character]);
      const call = known(table.secret.calls[character]);
      const won = call === (known(faces[0]) % 2 ? 'odd' : 'even');
      table.announce({ type: 'callShown', character, name, call, won });
      table.stopUndo();
    }
  },

  // Nothing happens unasked in this game.
  advance() {},

  secretsLost(table) {
    for (const character of rolling(table)) dare(table, character);
    dropRolls(table, () => true);
  },

  sheets: { schema: sheet, bringIn },
  odds: { question: z.strictObject({}), answer: () => ({ win: 0.5, lose: 0.5 }) },
};
