// A roll that a player makes unasked (M6, M13, M20).
import { z } from 'zod';
import { controlled, found } from '../../campaign/cast.ts';
import { controllerOf } from '../../campaign/state.ts';
import { id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import type { Character } from './character.ts';
import { declare } from './declaring.ts';
import { answer, command, extras, terms, words } from './fields.ts';
import { checkRoom, open, stillIn } from './matters.ts';
import { actionOf, AID } from './matrix.ts';
import { THRESHOLD } from './outcomes.ts';
import { cellOf, isRatedFor, plainTerms, type Terms, type Test } from './pool.ts';
import { qualityName } from './setup.ts';
import { characterIn, hasActed, isFighting, opponentsOf } from './standing.ts';
import type { Aim, MatrixTable, Side } from './state.ts';
import { set } from './traces.ts';

export function sideFor(table: MatrixTable, id: CharacterId, terms: Terms): Side {
  const character = stillIn(table, id);
  if (!isRatedFor(character, terms.test)) refuse(`${character.name} has no Plot Relevance.`);
  return { character: id, test: terms.test, bonus: terms.bonus, disadvantage: terms.disadvantage };
}

export function strikeAt(table: MatrixTable, attacker: Character, test: Test, id: CharacterId) {
  const target = stillIn(table, id);
  if (!('cell' in test)) refuse('A save cannot be aimed at anyone.');
  if (!opponentsOf(table.play, attacker).includes(target))
    refuse(`${attacker.name} is not fighting against ${target.name}.`);
  return { aim: { kind: 'strike', target: id } satisfies Aim, about: `Against ${target.name}` };
}

function treatmentOf(table: MatrixTable, test: Test, id: CharacterId) {
  const [patient, cell] = [found(table.play.characters, id), cellOf(test)];
  if (patient.out !== 'down') stillIn(table, id);
  if (cell === undefined || actionOf(cell) !== AID)
    refuse(`Treating a wound takes ${qualityName(table.setup, AID)}.`);
  if (!patient.wounds.length) refuse(`${patient.name} has no wound to treat.`);
  if (patient.treated) refuse(`${patient.name} must rest before being treated again.`);
  return { aim: { kind: 'treat', target: id } satisfies Aim, about: `Treating ${patient.name}` };
}

export const PLAIN = { aim: { kind: 'plain' } satisfies Aim, about: '' };
export const about = words('The description');

const ownRoll = {
  test: terms.test,
  ...extras,
  target: id.optional(),
  patient: id.optional(),
  about,
};

function makeOwnRoll(
  table: MatrixTable,
  character: Character,
  { test, target, patient, about, items, point }: z.output<z.ZodObject<typeof ownRoll>>,
): void {
  const isCheck = 'cell' in test;
  if (table.state.rolls.some(({ throws }) => throws.some((one) => one.character === character.id)))
    refuse(`${character.name} has dice to roll already.`);
  if (isCheck && character.role === 'player' && hasActed(table.play, character.id))
    refuse(`${character.name} has acted this round.`);
  if (!isCheck && !table.byNarrator && isFighting(table.play, character.id))
    refuse('In a fight, you save only when the narrator or a foe makes you.');
  if (target && patient) refuse('One roll cannot both attack and treat.');
  const purpose = target
    ? strikeAt(table, character, test, target)
    : patient
      ? treatmentOf(table, test, patient)
      : PLAIN;
  const side = declare(
    table,
    sideFor(table, character.id, plainTerms(test)),
    { items, point },
    isCheck,
  );
  if (patient)
    known(side.declared).paid.push(
      ...set(table, characterIn(table.play, patient), 'treated', true),
    );
  open(table, {
    kind: 'call',
    sides: [side],
    aim: purpose.aim,
    about: purpose.about && about ? `${purpose.about}: ${about}` : purpose.about || about,
    threshold: THRESHOLD,
  });
}

export const checkCommands = {
  makeRoll: command('anyone', { character: id, ...ownRoll }, (table, fields) => {
    const character = controlled(table, table.play.characters, fields.character);
    checkRoom(table);
    if (controllerOf(table.campaign, character.id) !== table.context.actor)
      table.announce({ type: 'narratorStoodIn', who: character.name });
    makeOwnRoll(table, character, fields);
  }),

  /** The same roll, as a turn in a fight (M20). */
  act: answer('anyone', ['turn'], ownRoll, (table, fields, { character }) =>
    makeOwnRoll(table, characterIn(table.play, character), fields),
  ),
};
