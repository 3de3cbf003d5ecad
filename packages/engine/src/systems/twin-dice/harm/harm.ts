// Wounds and stress (T7 to T9).
import * as z from 'zod';
import { characterIn, whoIs } from '#cast';
import { id, known, ownWords, refuse, roll, say, wholeNumber, type Thrown } from '#kernel';
import { rowsOf } from '../character/attempt-tables.ts';
import {
  fateOf,
  KINDS,
  MOST,
  type Character,
  type Kind,
  type Twin,
} from '../character/character.ts';
import { requireAble } from '../checks/requests.ts';
import { command } from '../define-command.ts';
import type { Harm, PurposeOf } from '../events.ts';
import type { TwinDiceTable } from '../state.ts';
import { harmOf } from '../wording.ts';
import { peril } from './risks.ts';

/** Dice that have been rolled already, for harm that is dealt over again. */
type Given = Twin<Thrown[]>;

export function rollScratch(
  table: TwinDiceTable,
  character: Character,
  purpose: PurposeOf<'harm'>,
  given?: Given,
): void {
  const [kind] = purpose.owed;
  if (!kind) return;
  const thrown = given?.[kind].shift();
  if (thrown) scratchRolled(table, purpose, thrown, given);
  else roll(table, purpose, [{ character: character.id, dice: [character.dice[kind]] }]);
}

export function scratchRolled(
  table: TwinDiceTable,
  { harm, owed, repeats }: PurposeOf<'harm'>,
  thrown: Thrown,
  given?: Given,
): void {
  const character = characterIn(table.play, thrown.character);
  const [kind, face, sides] = [known(owed[0]), known(thrown.faces[0]), known(thrown.dice[0])];
  if (character.scratched[kind].includes(face))
    return rollScratch(
      table,
      character,
      { kind: 'harm', harm, owed, repeats: [...repeats, face] },
      given,
    );

  const who = whoIs(character);
  const scratch = { type: 'faceScratched', harm, who, kind, sides, face, repeats } as const;
  table.announce(thrown.entered ? { ...scratch, entered: true } : scratch);
  const fate = fateOf(characterIn(table.play, who.id), rowsOf(table, character));
  if (fate) table.announce({ type: 'characterFell', harm, who, fate });
  else
    rollScratch(table, character, { kind: 'harm', harm, owed: owed.slice(1), repeats: [] }, given);
}

/** Browsers and the server need not agree on the last digits of a chance. */
const SLACK = 1e-9;

export function inflict(
  table: TwinDiceTable,
  target: Character,
  { amount, cause, words }: Pick<Harm, 'amount' | 'cause' | 'words'>,
  confirmed: boolean | number = false,
  given?: Given,
): void {
  if (peril(table.state, { target, amount }) > Number(confirmed) + SLACK)
    refuse(
      confirmed
        ? `The risk to ${target.name} has risen. Confirm it again.`
        : `${harmOf(table.setup, amount)} could remove ${target.name} for good. Confirm it first.`,
    );
  const harm: Harm = {
    kind: 'harm',
    id: table.newId('h'),
    who: whoIs(target),
    amount,
    cause,
    words,
  };
  table.announce(
    cause
      ? { type: 'resultRecorded', result: harm, untold: true }
      : { type: 'resultRecorded', result: harm },
  );
  const owed: Kind[] = [];
  for (const kind of KINDS) for (let left = amount[kind]; left > 0; left--) owed.push(kind);
  rollScratch(table, target, { kind: 'harm', harm: harm.id, owed, repeats: [] }, given);
}

/** The chance of removing a player character that the narrator saw and accepts. `true` accepts any. */
export const confirmed = z.union([z.boolean(), z.number().min(0).max(1)]);

export const harmFields = {
  wounds: wholeNumber('The number of wounds', 0, MOST.harm).optional(),
  stress: wholeNumber('The amount of stress', 0, MOST.harm).optional(),
  confirmed: confirmed.default(false),
};

export const harmCommands = {
  /** Harm from the world, such as a fall or a horror. */
  giveHarm: command(
    'narrator',
    { character: id, cause: ownWords, ...harmFields },
    (table, { character, cause, wounds = 0, stress = 0, confirmed }) => {
      if (!wounds && !stress) refuse(say(table.setup, 'Give at least one wound or stress.'));
      const amount = { action: wounds, approach: stress };
      inflict(
        table,
        requireAble(table, character),
        { amount, words: cause, cause: null },
        confirmed,
      );
    },
  ),
};
