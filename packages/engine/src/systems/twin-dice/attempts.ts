// Attempts outside combat (T3 to T5).
import { z } from 'zod';
import { distinctIds, id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { callForRoll, dropRolls, roll } from '../../kernel/rolls.ts';
import type { Throw, Thrown } from '../../kernel/types.ts';
import { LIMITS } from '../../limits.ts';
import { rollOnTable } from './attempt-tables.ts';
import type { Character } from './character.ts';
import { answer, command, terms, words } from './fields.ts';
import { chanceOf, commonRows, outcomeOf, PLAIN, prospectOf, prospectWith } from './outcomes.ts';
import type { Difficulty, Terms } from './outcomes.ts';
import { able, ask, settle } from './requests.ts';
import { isInCombat, whoIs } from './standing.ts';
import type { Attempt, PurposeOf, TwinDiceTable } from './state.ts';
import { pairOf } from './wording.ts';

/** Action dice come first. A table's attempt shows no odds, which would give its rows away, and nor does a throw that nobody sees. */
export function throwFor(character: Character, terms: Terms | Difficulty, isShown = true): Throw {
  const dice: number[] = [];
  for (let die = 0; die < terms.actionDice + terms.approachDice; die++)
    dice.push(die < terms.actionDice ? character.dice.action : character.dice.approach);
  if (!isShown || !('action' in terms))
    return { character: character.id, dice, label: 'An attempt' };
  const prospect = prospectOf(character, terms);
  return { character: character.id, dice, label: pairOf(prospect), chance: chanceOf(prospect) };
}

export function attemptFrom(
  table: TwinDiceTable,
  { words, terms }: Omit<PurposeOf<'attempt'>, 'kind'>,
  { character: maker, dice, faces: thrown, entered }: Thrown,
): Attempt {
  const character = known(table.play.characters[maker]);
  const rows = 'action' in terms ? commonRows(terms) : rollOnTable(table, character);
  const prospect = prospectWith(character, terms, rows);
  // The narrator may have changed a die while real ones were being rolled.
  if (terms.actionDice) prospect.action.sides = known(dice[0]);
  prospect.approach.sides = dice[terms.actionDice] ?? prospect.approach.sides;
  const faces = {
    action: thrown.slice(0, terms.actionDice),
    approach: thrown.slice(terms.actionDice, terms.actionDice + terms.approachDice),
  };
  const outcome = outcomeOf(prospect, faces);
  const who = whoIs(character);
  const { action, approach, harder } = prospect;
  return {
    id: table.newId('a'),
    who,
    words,
    action,
    approach,
    harder,
    faces,
    entered,
    outcome,
    void: false,
  };
}

function callAttempt(
  table: TwinDiceTable,
  character: Character,
  words: string,
  asked: Terms | Difficulty,
) {
  const { actionDice, approachDice, harder } = asked;
  const terms = character.shown ? { actionDice, approachDice, harder } : asked;
  callForRoll(table, { kind: 'attempt', words, terms }, [throwFor(character, terms)]);
}

/** A roll that waits for a tap keeps its dice and odds in step with the sheet. */
export function reviewCalledRolls(table: TwinDiceTable): void {
  for (const { id, purpose, throws } of table.state.rolls) {
    const [asked] = throws;
    if (purpose.kind !== 'attempt' || !asked) continue;
    const character = table.play.characters[asked.character];
    const isAble = character && !character.fate;
    const isCurrent = () =>
      JSON.stringify(throwFor(known(character), purpose.terms)) === JSON.stringify(asked);
    if (isAble && ('faces' in asked || isCurrent())) continue;
    dropRolls(table, (waiting) => waiting.id === id);
    if (isAble) callAttempt(table, character, purpose.words, purpose.terms);
  }
}

export function checkSuggestion(
  table: TwinDiceTable,
  { actionDice, approachDice }: Difficulty,
): void {
  if (!table.byNarrator && actionDice + approachDice > 2)
    refuse('Only the narrator can add dice.', 'forbidden');
}

export const attemptCommands = {
  suggestAttempt: command(
    'anyone',
    { character: id, words, terms: terms.nullable().default(null) },
    (table, { character, words, terms }) => {
      const sheet = able(table, character);
      if (isInCombat(table.play, character))
        refuse(`${sheet.name} is in the combat, and declares one attempt each round.`);
      if (terms) checkSuggestion(table, terms);
      if (!terms || !table.setup.playersRollAtOnce || sheet.shown)
        return ask(table, sheet, { kind: 'attempt', words, terms });
      const start = table.campaign.realDice ? callForRoll : roll;
      start(table, { kind: 'attempt', words, terms }, [throwFor(sheet, terms)]);
    },
  ),

  /** With no terms, the player's suggestion stands. */
  confirmAttempt: answer(
    'narrator',
    ['attempt'],
    { terms: terms.optional() },
    (table, ruling, prompt) => {
      const { who, words, terms: suggested } = settle<'attempt'>(table, prompt.request, 'rolled');
      const terms = ruling.terms ?? suggested ?? refuse('Choose an action and an approach.');
      callAttempt(table, able(table, who.id), words, terms);
    },
  ),

  allowAttempt: answer('narrator', ['attempt'], {}, (table, _, prompt) => {
    settle(table, prompt.request, 'allowed');
  }),

  /** An NPC with an attempt table rolls on it, whatever pair is named. */
  callAttempts: command(
    'narrator',
    {
      characters: distinctIds(LIMITS.seats).min(1, 'Choose at least one character.'),
      words,
      terms: terms.optional(),
    },
    (table, { characters, words, terms }) => {
      const sheets = characters.map((character) => able(table, character));
      if (!terms && sheets.some(({ shown }) => !shown)) refuse('Choose an action and an approach.');
      for (const sheet of sheets) callAttempt(table, sheet, words, terms ?? PLAIN);
    },
  ),

  setPlayersRollAtOnce: command('narrator', { on: z.boolean() }, (table, { on }) => {
    const note = on
      ? 'Players may now roll their own suggestions at once.'
      : 'The narrator confirms each attempt again.';
    table.announce({ type: 'setupChanged', changes: { playersRollAtOnce: on }, note });
  }),
};
