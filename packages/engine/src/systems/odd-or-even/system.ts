import * as z from 'zod';
import { defineSystem } from '#assembly';
import { requireCharacter } from '#campaign';
import { addCharacters, characterIn, editCommand, nameAndFace, ROLES, whoIs } from '#cast';
import {
  callForRoll,
  commandsFor,
  dropRolls,
  id,
  known,
  refuse,
  shape,
  wholeNumber,
} from '#kernel';
import type { CharacterId, CommandOf, Table } from '#kernel';
import { affect } from '#ledger';
import { storedShapes, type OddOrEven } from './state.ts';
import { isWon, oddOrEvenView } from './view.ts';

type Game = Table<OddOrEven>;

const { command, answer } = commandsFor<OddOrEven>();
const points = wholeNumber('Points', 0, 1e6);
const sheet = shape({
  ...nameAndFace,
  role: z.enum(ROLES).default('player'),
  points: points.default(0),
});

const dare = (table: Game, character: CharacterId) =>
  table.announce({ type: 'dared', character, dare: table.newId('d') });
const rolling = ({ state }: Game) => state.rolls.map(({ throws }) => known(throws[0]).character);

const commands = {
  makeCharacter: command('anyone', nameAndFace, (table, newcomer) => {
    addCharacters(table, { ...newcomer, role: 'player', points: 0 });
  }),

  editCharacters: editCommand<OddOrEven, { points: typeof points }>({ points }),

  dare: command('narrator', { character: id }, (table, { character }) => {
    const { name } = requireCharacter(table, character);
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
      callForRoll(table, { kind: 'dare' }, [{ character, dice: [6], chance: 0.5 }]);
    },
  ),
};

export type OddOrEvenCommand = CommandOf<typeof commands>;

export const oddOrEven = defineSystem(oddOrEvenView, {
  id: 'odd-or-even',
  stored: storedShapes,
  setup: {},
  play: { dares: {} },
  commands,

  rolled(table, _, throws) {
    const { character, faces } = known(throws[0]);
    const [who, call] = [whoIs(characterIn(table.play, character)), known(table.secret[character])];
    const result = { id: table.newId('r'), who, call, face: known(faces[0]) };
    table.announce({ type: 'resultRecorded', result });
    if (isWon(result)) affect(table, result.id, { character, field: 'points', by: 1 });
    table.stopUndo();
  },

  afterRemoval: (table) =>
    dropRolls(table, ({ throws }) => !table.play.characters[known(throws[0]).character]),

  secretsLost(table) {
    for (const character of rolling(table)) dare(table, character);
    dropRolls(table, () => true);
  },

  results: { namesIn: ({ who }) => [who.name] },
  sheets: {
    schema: sheet,
    bringIn: (table, fields) => addCharacters(table, fields as z.output<typeof sheet>),
  },
});
