// Attempts outside combat (T3 to T5).
import * as z from 'zod';
import { characterIn, whoIs } from '#cast';
import { isFighting } from '#fight';
import {
  callForRoll,
  distinctIds,
  dropRolls,
  id,
  isSame,
  LIMITS,
  ownWords,
  refuse,
  roll,
} from '#kernel';
import type { Throw, Thrown } from '#kernel';
import { rollOnTable } from '../character/attempt-tables.ts';
import type { Character } from '../character/character.ts';
import { answer, command } from '../define-command.ts';
import type { Attempt, PurposeOf } from '../events.ts';
import { terms } from '../fields.ts';
import type { TwinDiceTable } from '../state.ts';
import { asThrown, commonRows, outcomeOf, PLAIN, prospectWith } from './outcomes.ts';
import type { Difficulty, Terms } from './outcomes.ts';
import { makeRequest, requireAble, settle } from './requests.ts';

/** Action dice come first. */
export function throwFor(character: Character, terms: Difficulty): Throw {
  const dice: number[] = [];
  for (let die = 0; die < terms.actionDice + terms.approachDice; die++)
    dice.push(die < terms.actionDice ? character.dice.action : character.dice.approach);
  return { character: character.id, dice };
}

export function attemptFrom(
  table: TwinDiceTable,
  { words, terms }: Omit<PurposeOf<'attempt'>, 'kind'>,
  { character: maker, dice, faces: thrown, entered }: Thrown,
): Attempt {
  const character = characterIn(table.play, maker);
  const rows = 'action' in terms ? commonRows(terms) : rollOnTable(table, character);
  const prospect = prospectWith(asThrown(character, terms, dice), terms, rows);
  const faces = {
    action: thrown.slice(0, terms.actionDice),
    approach: thrown.slice(terms.actionDice, terms.actionDice + terms.approachDice),
  };
  const outcome = outcomeOf(prospect, faces);
  const who = whoIs(character);
  const { action, approach, harder } = prospect;
  return {
    kind: 'attempt',
    id: table.newId('a'),
    who,
    words,
    action,
    approach,
    harder,
    faces,
    entered,
    outcome,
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

/** A roll that waits for a tap keeps its dice in step with the sheet. */
export function reviewCalledRolls(table: TwinDiceTable): void {
  for (const { id, purpose, throws } of table.state.rolls) {
    const [asked] = throws;
    if (purpose.kind !== 'attempt' || !asked) continue;
    const character = table.play.characters[asked.character];
    const isAble = character && !character.fate;

    if (isAble && ('faces' in asked || isSame(throwFor(character, purpose.terms).dice, asked.dice)))
      continue;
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
    { character: id, words: ownWords, terms: terms.nullable().default(null) },
    (table, { character, words, terms }) => {
      const sheet = requireAble(table, character);
      if (isFighting(table.play, character))
        refuse(`${sheet.name} is in the combat, and declares one attempt each round.`);
      if (terms) checkSuggestion(table, terms);
      if (!terms || !table.setup.playersRollAtOnce || sheet.shown)
        return makeRequest(table, sheet, { kind: 'attempt', words, terms });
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
      callAttempt(table, requireAble(table, who.id), words, terms);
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
      words: ownWords,
      terms: terms.optional(),
    },
    (table, { characters, words, terms }) => {
      const sheets = characters.map((character) => requireAble(table, character));
      if (!terms && sheets.some(({ shown }) => !shown)) refuse('Choose an action and an approach.');
      for (const sheet of sheets) callAttempt(table, sheet, words, terms ?? PLAIN);
    },
  ),

  setPlayersRollAtOnce: command('narrator', { on: z.boolean() }, (table, { on }) => {
    table.announce({ type: 'setupChanged', changes: { playersRollAtOnce: on } });
  }),
};
