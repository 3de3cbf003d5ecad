// Gates, checks and simple contests outside a chain (C4 to C6).
import { z } from 'zod';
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
import type { ContestsTable, Trial } from '../state.ts';
import { CHECK_DICE, CONTEST_DIE, CONTEST_ROLES } from './dice.ts';
import type { ContestRole, Difficulty } from './dice.ts';
import {
  actorChance,
  checkChance,
  drawWinner,
  passesCheck,
  passesGate,
  winnerOf,
} from './outcomes.ts';

const trialOf = (table: ContestsTable, character: Character, attribute: Attribute) => ({
  who: whoInContest(table.play, character),
  attribute,
  score: character.attributes[attribute],
});

function checkThrow(
  { id, attributes }: Character,
  attribute: Attribute,
  difficulty: Difficulty,
): Throw {
  return {
    character: id,
    dice: [CHECK_DICE[difficulty]],
    chance: checkChance(attributes[attribute], difficulty),
  };
}

export function checkRolled(
  table: ContestsTable,
  { attribute, difficulty, about }: Extract<Purpose, { kind: 'check' }>,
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
  };
  table.announce({ type: 'resultRecorded', result });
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
      names: characters.map((id) => requireCharacter(table, id).name),
    });
  }),

  setGate: command(
    'narrator',
    { characters, attribute, bound: z.enum(['atLeast', 'atMost']), limit: score, about: ownWords },
    (table, { characters, attribute, ...gate }) => {
      for (const id of characters) {
        const trial = trialOf(table, requireCharacter(table, id), attribute);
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
      const throws = characters.map((id) =>
        checkThrow(requireCharacter(table, id), attribute, difficulty),
      );
      for (const aThrow of throws)
        callForRoll(table, { kind: 'check', attribute, difficulty, about }, [aThrow]);
    },
  ),

  /** A check that a player makes from their own sheet. */
  makeCheck: command(
    'anyone',
    { character: id, attribute, difficulty, about: ownWords },
    (table, { character, attribute, difficulty, about }) => {
      const aThrow = checkThrow(requireOwnCharacter(table, character), attribute, difficulty);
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
      const trialFor = (role: ContestRole) => {
        const character = requireCharacter(table, call[role].character);
        if (isDown(character)) refuse(`${character.name} is down.`);
        return trialOf(table, character, call[role].attribute);
      };
      const [actor, contester] = [trialFor('actor'), trialFor('contester')];
      const chance = actorChance(
        { die: CONTEST_DIE, bonus: actor.score },
        { die: CONTEST_DIE, bonus: contester.score },
        drawWinner(actor.who, contester.who),
      );
      callForRoll(table, { kind: 'simpleContest', ...call }, [
        {
          character: actor.who.id,
          dice: [CONTEST_DIE],
          chance,
        },
        {
          character: contester.who.id,
          dice: [CONTEST_DIE],
          chance: 1 - chance,
        },
      ]);
    },
  ),
};
