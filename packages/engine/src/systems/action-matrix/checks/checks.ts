// A roll that a player makes unasked (M6, M13, M20).
import type { z } from 'zod';
import { requireCharacter, requireOwnCharacter } from '#campaign';
import { characterIn } from '#cast';
import { controllerOf, id, known, ownWords, refuse, say, type CharacterId } from '#kernel';
import { affect } from '#ledger';
import type { Character } from '../character/character.ts';
import { actionOf } from '../character/matrix.ts';
import { answer, command } from '../define-command.ts';
import type { Aim, Side } from '../events.ts';
import { extras, terms } from '../fields.ts';
import { obstacleTo, opponentsOf } from '../queries.ts';
import { healingRows, qualityName } from '../setup.ts';
import type { MatrixTable } from '../state.ts';
import { checkRoomForTasks, requireAble } from '../tasks.ts';
import { declare } from './declaring.ts';
import { THRESHOLD } from './outcomes.ts';
import { cellOf, isRatedFor, plainTerms, type Terms, type Test } from './pool.ts';
import { rollDeclared } from './results.ts';

export function sideFor(table: MatrixTable, id: CharacterId, terms: Terms): Side {
  const character = requireAble(table, id);
  if (!isRatedFor(character, terms.test))
    refuse(`${character.name} has no ${say(table.setup, 'Plot Relevance')}.`);
  return { character: id, test: terms.test, bonus: terms.bonus, disadvantage: terms.disadvantage };
}

export function strikeAt(
  table: MatrixTable,
  attacker: Character,
  test: Test,
  id: CharacterId,
): Aim {
  const target = requireAble(table, id);
  if (!('cell' in test)) refuse('A save cannot be aimed at anyone.');
  if (!opponentsOf(table.play, attacker).includes(target))
    refuse(`${attacker.name} is not fighting against ${target.name}.`);
  return { kind: 'strike', target: id, name: target.name };
}

function treatmentOf(table: MatrixTable, test: Test, id: CharacterId): Aim {
  const [patient, cell] = [requireCharacter(table, id), cellOf(test)];
  if (patient.out !== 'down') requireAble(table, id);
  const [rows, treating] = [healingRows(table.setup), say(table.setup, 'Treating a wound')];
  if (!rows.length) refuse(`${treating} is not a roll at this table.`);
  if (cell === undefined || !rows.includes(actionOf(cell)))
    refuse(`${treating} takes ${rows.map((row) => qualityName(table.setup, row)).join(' or ')}.`);
  if (!patient.wounds.length)
    refuse(`${patient.name} ${say(table.setup, 'has no wound to treat')}.`);
  if (patient.treated) refuse(`${patient.name} must rest before being treated again.`);
  return { kind: 'treat', target: id, name: patient.name };
}

export const PLAIN: Aim = { kind: 'plain' };

const ownRoll = {
  test: terms.test,
  ...extras,
  target: id.optional(),
  patient: id.optional(),
  about: ownWords,
};

function makeOwnRoll(
  table: MatrixTable,
  character: Character,
  { test, target, patient, about, items, point }: z.output<z.ZodObject<typeof ownRoll>>,
): void {
  const obstacle = obstacleTo(table.state, character, test, table.byNarrator);
  if (obstacle) refuse(obstacle);
  if (target && patient) refuse('One roll cannot both attack and treat.');
  const aim = target
    ? strikeAt(table, character, test, target)
    : patient
      ? treatmentOf(table, test, patient)
      : PLAIN;
  const side = declare(
    table,
    sideFor(table, character.id, plainTerms(test)),
    { items, point },
    'cell' in test,
  );
  if (patient)
    known(side.declared).paid.push(
      ...affect(table, null, { character: patient, field: 'treated', to: true }),
    );
  rollDeclared(table, { sides: [side], aim, about, threshold: THRESHOLD });
}

export const checkCommands = {
  makeRoll: command('anyone', { character: id, ...ownRoll }, (table, fields) => {
    const character = requireOwnCharacter(table, fields.character);
    checkRoomForTasks(table);
    if (controllerOf(table.campaign, character.id) !== table.context.actor)
      table.announce({ type: 'narratorStoodIn', names: [character.name] });
    makeOwnRoll(table, character, fields);
  }),

  /** The same roll, as a turn in a fight (M20). */
  act: answer('anyone', ['turn'], ownRoll, (table, fields, { character }) =>
    makeOwnRoll(table, characterIn(table.play, character), fields),
  ),
};
