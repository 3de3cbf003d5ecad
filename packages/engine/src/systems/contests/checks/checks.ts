// Gates, checks and simple contests outside a chain (C4 to C6).
import * as z from 'zod';
import { requireCharacter, requireOwnCharacter } from '#campaign';
import { characterIn } from '#cast';
import { callForRoll, distinctIds, id, known, LIMITS, ownWords, refuse, roll } from '#kernel';
import type { Throw, Thrown } from '#kernel';
import { sideOf } from '../chain/simple-contest.ts';
import { isDown, type Attribute, type Character } from '../character/character.ts';
import { command } from '../define-command.ts';
import type { Purpose } from '../events.ts';
import { attribute, contender, difficulty, score } from '../fields.ts';
import { isPresent, runningContest, whoInContest } from '../fight/queries.ts';
import { followAttempt } from '../obstacles/attempts.ts';
import type { ContestsTable, Trial } from '../state.ts';
import { CHECK_DICE, CONTEST_DIE, CONTEST_ROLES } from './dice.ts';
import type { Difficulty } from './dice.ts';
import { passesCheck, passesGate, winnerOf } from './outcomes.ts';

const trialOf = (table: ContestsTable, character: Character, attribute: Attribute) => ({
  who: whoInContest(table.play, character),
  attribute,
  score: character.attributes[attribute],
});

/** C3: someone who is down can try nothing. Nor can an obstacle (C26). */
function able(character: Character): Character {
  if (character.obstacle) refuse(`${character.name} is an obstacle, and rolls nothing.`);
  return isDown(character) ? refuse(`${character.name} is down.`) : character;
}

const checkThrow = (character: Character, difficulty: Difficulty): Throw => ({
  character: able(character).id,
  dice: [CHECK_DICE[difficulty]],
});

export function checkRolled(
  table: ContestsTable,
  { attribute, difficulty, about, obstacle }: Extract<Purpose, { kind: 'check' }>,
  throws: Thrown[],
): void {
  const { character, faces, entered } = known(throws[0]);
  const trial = trialOf(table, characterIn(table.play, character), attribute);
  const face = known(faces[0]);
  const result: Trial = {
    id: table.newId('r'),
    kind: 'check',
    about,
    ...trial,
    difficulty,
    face,
    entered,
    success: passesCheck(face, trial.score),
    ...(obstacle && { obstacle }),
  };
  table.announce({ type: 'resultRecorded', result });
  followAttempt(table, result);
}

export function simpleContestRolled(
  table: ContestsTable,
  purpose: Extract<Purpose, { kind: 'simpleContest' }>,
  throws: Thrown[],
): void {
  const sides = {
    actor: sideOf(table, purpose.actor.attribute, known(throws[0])),
    contester: sideOf(table, purpose.contester.attribute, known(throws[1])),
  };
  table.announce({
    type: 'resultRecorded',
    result: {
      id: table.newId('r'),
      kind: 'contest',
      about: purpose.about,
      ...sides,
      winner: winnerOf(sides),
    },
  });
}

const characters = distinctIds(LIMITS.seats).min(1, 'Choose at least one character.');

export const checkCommands = {
  sayYes: command('narrator', { characters, about: ownWords }, (table, { characters, about }) => {
    table.announce({
      type: 'saidYes',
      about,
      names: characters.map((id) => able(requireCharacter(table, id)).name),
    });
  }),

  setGate: command(
    'narrator',
    { characters, attribute, bound: z.enum(['atLeast', 'atMost']), limit: score, about: ownWords },
    (table, { characters, attribute, ...gate }) => {
      for (const id of characters) {
        const trial = trialOf(table, able(requireCharacter(table, id)), attribute);
        const success = passesGate(trial.score, gate.bound, gate.limit);
        table.announce({
          type: 'resultRecorded',
          result: { id: table.newId('r'), kind: 'gate', ...gate, ...trial, success },
        });
      }
    },
  ),

  callCheck: command(
    'narrator',
    { characters, attribute, difficulty, about: ownWords },
    (table, { characters, attribute, difficulty, about }) => {
      const throws = characters.map((id) => checkThrow(requireCharacter(table, id), difficulty));
      for (const aThrow of throws)
        callForRoll(table, { kind: 'check', attribute, difficulty, about }, [aThrow]);
    },
  ),

  /** A check that a player makes from their own sheet. */
  makeCheck: command(
    'anyone',
    { character: id, attribute, difficulty, about: ownWords },
    (table, { character, attribute, difficulty, about }) => {
      const aThrow = checkThrow(requireOwnCharacter(table, character), difficulty);
      (table.campaign.realDice ? callForRoll : roll)(
        table,
        { kind: 'check', attribute, difficulty, about },
        [aThrow],
      );
    },
  ),

  callSimpleContest: command(
    'narrator',
    { actor: contender, contester: contender, about: ownWords },
    (table, call) => {
      const contest = runningContest(table.play);
      if (call.actor.character === call.contester.character)
        refuse('A contest takes two different characters.');
      if (contest && CONTEST_ROLES.every((role) => isPresent(contest, call[role].character))) {
        refuse('These two are in the running contest, where they act, interrupt and bid.');
      }
      const throws = CONTEST_ROLES.map((role) => ({
        character: able(requireCharacter(table, call[role].character)).id,
        dice: [CONTEST_DIE],
      }));
      callForRoll(table, { kind: 'simpleContest', ...call }, throws);
    },
  ),
};
