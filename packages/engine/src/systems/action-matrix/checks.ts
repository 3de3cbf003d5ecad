// The ways in which a check, a save or an opposed roll begins (M6, M9, M13, M14).
import { z } from 'zod';
import { controlled } from '../../campaign/cast.ts';
import { listed } from '../../campaign/names.ts';
import { controllerOf } from '../../campaign/state.ts';
import { id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import type { Character } from './character.ts';
import { declare } from './declaring.ts';
import { answer, characters, command, extras, terms, threshold, words } from './fields.ts';
import { checkRoom, close, open, stillIn } from './matters.ts';
import { actionOf, AID } from './matrix.ts';
import { MIXED_RESULTS, THRESHOLD, type MixedResult } from './outcomes.ts';
import { cellOf, isRatedFor, plainTerms, testName, type Terms, type Test } from './pool.ts';
import { qualityName } from './setup.ts';
import { hasActed, opponentsOf, characterIn } from './standing.ts';
import type { Aim, MatrixTable, Side } from './state.ts';
import { settleThreat } from './threats.ts';
import { attribute, set, tell } from './traces.ts';

export function sideFor(table: MatrixTable, id: CharacterId, terms: Terms): Side {
  const character = stillIn(table, id);
  if (!isRatedFor(character, terms.test)) refuse(`${character.name} has no Plot Relevance.`);
  return { character: id, ...terms };
}

function strikeAt(table: MatrixTable, attacker: Character, test: Test, id: CharacterId) {
  const target = stillIn(table, id);
  if (!('cell' in test)) refuse('A save cannot be aimed at anyone.');
  if (!opponentsOf(table.play, attacker).includes(target))
    refuse(`${attacker.name} is not fighting against ${target.name}.`);
  return { aim: { kind: 'strike', target: id } satisfies Aim, about: `Against ${target.name}` };
}

function treatmentOf(table: MatrixTable, test: Test, id: CharacterId) {
  const [patient, cell] = [stillIn(table, id), cellOf(test)];
  if (cell === undefined || actionOf(cell) !== AID)
    refuse(`Treating a wound takes ${qualityName(table.setup, AID)}.`);
  if (!patient.wounds.length) refuse(`${patient.name} has no wound to treat.`);
  if (patient.treated) refuse(`${patient.name} must rest before being treated again.`);
  return { aim: { kind: 'treat', target: id } satisfies Aim, about: `Treating ${patient.name}` };
}

const PLAIN = { aim: { kind: 'plain' } satisfies Aim, about: '' };
const about = words('The description');
const opposer = z.strictObject({ character: id, ...terms });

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
  { test, target, patient, about, ...chosen }: z.output<z.ZodObject<typeof ownRoll>>,
): void {
  const isCheck = 'cell' in test;
  if (
    table.state.rolls
      .flatMap(({ throws }) => throws)
      .some((waiting) => waiting.character === character.id)
  )
    refuse(`${character.name} has dice to roll already.`);
  if (isCheck && character.role === 'player' && hasActed(table.play, character.id))
    refuse(`${character.name} has acted this round.`);
  if (target && patient) refuse('One roll cannot both attack and treat.');
  const purpose = target
    ? strikeAt(table, character, test, target)
    : patient
      ? treatmentOf(table, test, patient)
      : PLAIN;
  const side = declare(table, sideFor(table, character.id, plainTerms(test)), chosen, isCheck);
  if (patient)
    known(side.declared).paid.push(
      ...set(table, characterIn(table.play, patient), 'treated', true),
    );
  open(table, {
    kind: 'call',
    sides: [side],
    aim: purpose.aim,
    about: [purpose.about, about].filter(Boolean).join(': '),
    threshold: THRESHOLD,
  });
}

export const checkCommands = {
  /** A roll that a player makes unasked, from their own sheet. */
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

  callRoll: command(
    'narrator',
    {
      characters,
      ...terms,
      threshold: threshold.default(THRESHOLD),
      /** M14 */
      dire: z.boolean().default(false),
      target: id.optional(),
      about,
    },
    (table, { characters, threshold, dire, target, about, ...terms }) => {
      if (dire && 'cell' in terms.test) refuse('A threat to take someone out is met with a save.');
      checkRoom(table, characters.length);
      const names = characters.map((id) => {
        const [side, character] = [sideFor(table, id, terms), characterIn(table.play, id)];
        const purpose = target ? strikeAt(table, character, terms.test, target) : PLAIN;
        const aim: Aim = dire ? { kind: 'dire' } : purpose.aim;
        open(table, { kind: 'call', sides: [side], aim, threshold, about: about || purpose.about });
        return character.name;
      });
      tell(
        table,
        'note',
        `The narrator asks ${listed(names)} to roll: ${testName(table.setup, terms.test)}.`,
      );
    },
  ),

  callOpposedRoll: command(
    'narrator',
    { actor: opposer, opponent: opposer, about },
    (table, { actor, opponent, about }) => {
      if (actor.character === opponent.character)
        refuse('An opposed roll takes two different characters.');
      checkRoom(table);
      const sides = [actor, opponent].map(({ character, ...terms }) =>
        sideFor(table, character, terms),
      );
      open(table, { kind: 'call', sides, aim: PLAIN.aim, threshold: THRESHOLD, about });
      const names = sides.map(({ character }) => characterIn(table.play, character).name);
      tell(table, 'note', `The narrator sets ${names.join(' against ')}.`);
    },
  ),

  answerCall: answer('anyone', ['call'], extras, (table, chosen, { matter, side: index }) => {
    const isTurn = matter.aim.kind === 'craft' || matter.aim.kind === 'strike';
    const side = declare(table, known(matter.sides[index]), chosen, isTurn);
    table.announce({ type: 'poolDeclared', matter: matter.id, index, side });
  }),

  /** An extra save is an offer, and a spell may be abandoned. */
  declineCall: answer('anyone', ['call'], {}, (table, _, { matter, who }) => {
    const { aim, cause, sides } = matter;
    if (aim.kind !== 'extraSave' && aim.kind !== 'craft')
      refuse('Only the narrator can call this roll off.');
    close(table, matter);
    if (aim.kind === 'craft')
      return tell(table, 'result', `${who} abandons the spell: ${aim.effect}`);
    tell(table, 'note', `${who} declines the extra save.`);
    const character = characterIn(table.play, known(sides[0]).character);
    settleThreat(table, character, aim.first, aim.isNinthWound, cause);
  }),

  /** M7 */
  chooseMixedResult: answer(
    'anyone',
    ['mixed'],
    { choice: z.enum(Object.keys(MIXED_RESULTS) as MixedResult[]) },
    (table, { choice }, { matter, who }) => {
      const [character, result] = [characterIn(table.play, matter.character), known(matter.cause)];
      close(table, matter);
      table.announce({ type: 'mixedResultChosen', result, name: who, choice });
      if (choice === 'betterPlaced') attribute(table, result, set(table, character, choice, true));
    },
  ),
};
