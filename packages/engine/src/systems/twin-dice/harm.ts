// Wounds and stress (T7 to T9).
import { z } from 'zod';
import { capitalised } from '../../campaign/names.ts';
import { id, wholeNumber } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { dropRolls, roll } from '../../kernel/rolls.ts';
import type { Thrown } from '../../kernel/types.ts';
import { rowsOf } from './attempt-tables.ts';
import { fateOf, KINDS, MOST, twin, type Character, type Kind } from './character.ts';
import { command, words } from './fields.ts';
import { able } from './requests.ts';
import { peril, whoIs } from './standing.ts';
import type { Harm, PurposeOf, TwinDiceTable } from './state.ts';
import { HARM_WORDS, harmOf } from './wording.ts';

function rollScratch(table: TwinDiceTable, character: Character, purpose: PurposeOf<'harm'>): void {
  const [kind] = purpose.owed;
  if (!kind) return;
  const repeat = purpose.repeats.at(-1);
  const again = repeat ? `: ${repeat} is already scratched, so roll again` : '';
  const label = capitalised(HARM_WORDS[kind].one) + again;
  roll(table, purpose, [{ character: character.id, dice: [character.dice[kind]], label }]);
}

export function scratchRolled(
  table: TwinDiceTable,
  { harm, owed, repeats }: PurposeOf<'harm'>,
  thrown: Thrown,
): void {
  const character = known(table.play.characters[thrown.character]);
  const [kind, face, sides] = [known(owed[0]), known(thrown.faces[0]), known(thrown.dice[0])];
  if (character.scratched[kind].includes(face))
    return rollScratch(table, character, { kind: 'harm', harm, owed, repeats: [...repeats, face] });

  const who = whoIs(character);
  table.announce({ type: 'faceScratched', harm, who, kind, sides, face, repeats });
  const fate = fateOf(character, rowsOf(table, character));
  if (fate) table.announce({ type: 'characterFell', harm, who, fate });
  else rollScratch(table, character, { kind: 'harm', harm, owed: owed.slice(1), repeats: [] });
}

export function inflict(
  table: TwinDiceTable,
  target: Character,
  { amount, attempt, cause }: Pick<Harm, 'amount' | 'attempt' | 'cause'>,
  confirmed: boolean,
): void {
  if (!confirmed && peril(target, amount) > 0)
    refuse(`${harmOf(amount)} could remove ${target.name} for good. Confirm it first.`);
  const faces = twin((): number[] => []);
  const harm = {
    id: table.newId('h'),
    target: whoIs(target),
    amount,
    attempt,
    cause,
    faces,
    fate: null,
  };
  table.announce({ type: 'harmDealt', harm });
  const owed: Kind[] = [];
  for (const kind of KINDS) for (let left = amount[kind]; left > 0; left--) owed.push(kind);
  rollScratch(table, target, { kind: 'harm', harm: harm.id, owed, repeats: [] });
}

/** G3: restores the faces that the harm took, and with them whoever it felled. */
export function takeBack(table: TwinDiceTable, harm: Harm): void {
  dropRolls(table, ({ purpose }) => purpose.kind === 'harm' && purpose.harm === harm.id);
  const character = table.play.characters[harm.target.id];
  let fate = character?.fate ?? null;
  if (
    character &&
    fate &&
    table.play.harms.some((any) => any.fate && any.target.id === character.id)
  ) {
    const scratched = twin((kind) =>
      character.scratched[kind].filter((face) => !harm.faces[kind].includes(face)),
    );
    fate = fateOf({ ...character, scratched }, rowsOf(table, character));
  }
  table.announce({ type: 'harmVoided', harm, fate });
}

export const harmFields = {
  wounds: wholeNumber('The number of wounds', 0, MOST.harm).optional(),
  stress: wholeNumber('The amount of stress', 0, MOST.harm).optional(),
  confirmed: z.boolean().default(false),
};

export const harmCommands = {
  /** Harm from the world, such as a fall or a horror. */
  giveHarm: command(
    'narrator',
    { character: id, cause: words, ...harmFields },
    (table, { character, cause, wounds = 0, stress = 0, confirmed }) => {
      if (!wounds && !stress) refuse('Give at least one wound or stress.');
      const amount = { action: wounds, approach: stress };
      inflict(table, able(table, character), { amount, cause, attempt: null }, confirmed);
    },
  ),

  voidHarm: command('narrator', { harm: id }, (table, { harm }) => {
    takeBack(
      table,
      table.play.harms.find(({ id, attempt }) => id === harm && !attempt) ??
        refuse('That harm can no longer be voided. Edit the sheet instead.', 'expired'),
    );
  }),
};
