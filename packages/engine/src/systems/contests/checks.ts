// Gates, checks and simple contests outside a chain (C4 to C6).
import { z } from 'zod';
import { controlled, found } from '../../campaign/cast.ts';
import { capitalised } from '../../campaign/names.ts';
import { distinctIds, id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { callForRoll, roll } from '../../kernel/rolls.ts';
import type { Throw, Thrown } from '../../kernel/types.ts';
import { LIMITS } from '../../limits.ts';
import { isDown, type Attribute, type Character } from './character.ts';
import { attribute, command, difficulty, score, words } from './fields.ts';
import {
  actorChance,
  CHECK_DICE,
  checkChance,
  CONTEST_DIE,
  drawWinner,
  passesCheck,
  passesGate,
  winnerOf,
  type Difficulty,
} from './outcomes.ts';
import { sideOf } from './simple-contest.ts';
import { isPresent, runningContest, whoIs } from './standing.ts';
import { ROLES, type ContestsTable, type Purpose, type Result, type Role } from './state.ts';

const trialOf = (table: ContestsTable, character: Character, attribute: Attribute) => ({
  who: whoIs(table.play, character),
  attribute,
  score: character.attributes[attribute],
});

function checkThrow(
  { id, attributes }: Character,
  attribute: Attribute,
  difficulty: Difficulty,
  about: string,
): Throw {
  const label = `${capitalised(attribute)} check${about && `: ${about}`}`;
  return {
    character: id,
    dice: [CHECK_DICE[difficulty]],
    label,
    chance: checkChance(attributes[attribute], difficulty),
  };
}

export function checkRolled(
  table: ContestsTable,
  { attribute, difficulty, about }: Extract<Purpose, { kind: 'check' }>,
  throws: Thrown[],
): void {
  const { character, faces, entered } = known(throws[0]);
  const trial = trialOf(table, known(table.play.characters[character]), attribute);
  const face = known(faces[0]);
  const result: Result = {
    id: table.newId('r'),
    kind: 'check',
    about,
    ...trial,
    difficulty,
    face,
    entered,
    success: passesCheck(face, trial.score),
  };
  table.announce({ type: 'resultShown', result });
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
    type: 'resultShown',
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
const contender = z.strictObject({ character: id, attribute });

export const checkCommands = {
  sayYes: command('narrator', { characters, about: words }, (table, { characters, about }) => {
    table.announce({
      type: 'saidYes',
      about,
      names: characters.map((id) => found(table.play.characters, id).name),
    });
  }),

  setGate: command(
    'narrator',
    { characters, attribute, bound: z.enum(['atLeast', 'atMost']), limit: score, about: words },
    (table, { characters, attribute, ...gate }) => {
      for (const id of characters) {
        const trial = trialOf(table, found(table.play.characters, id), attribute);
        const success = passesGate(trial.score, gate.bound, gate.limit);
        table.announce({
          type: 'resultShown',
          result: { id: table.newId('r'), kind: 'gate', ...gate, ...trial, success },
        });
      }
    },
  ),

  callCheck: command(
    'narrator',
    { characters, attribute, difficulty, about: words },
    (table, { characters, attribute, difficulty, about }) => {
      const throws = characters.map((id) =>
        checkThrow(found(table.play.characters, id), attribute, difficulty, about),
      );
      for (const aThrow of throws)
        callForRoll(table, { kind: 'check', attribute, difficulty, about }, [aThrow]);
    },
  ),

  /** A check that a player makes from their own sheet. */
  makeCheck: command(
    'anyone',
    { character: id, attribute, difficulty, about: words },
    (table, { character, attribute, difficulty, about }) => {
      const aThrow = checkThrow(
        controlled(table, table.play.characters, character),
        attribute,
        difficulty,
        about,
      );
      (table.campaign.realDice ? callForRoll : roll)(
        table,
        { kind: 'check', attribute, difficulty, about },
        [aThrow],
      );
    },
  ),

  callSimpleContest: command(
    'narrator',
    { actor: contender, contester: contender, about: words },
    (table, call) => {
      const contest = runningContest(table.play);
      if (call.actor.character === call.contester.character)
        refuse('A contest takes two different characters.');
      if (contest && ROLES.every((role) => isPresent(contest, call[role].character))) {
        refuse('These two are in the running contest, where they act, interrupt and bid.');
      }
      const trialFor = (role: Role) => {
        const character = found(table.play.characters, call[role].character);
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
          label: `${capitalised(actor.attribute)} against ${contester.who.name}`,
          chance,
        },
        {
          character: contester.who.id,
          dice: [CONTEST_DIE],
          label: `${capitalised(contester.attribute)} against ${actor.who.name}`,
          chance: 1 - chance,
        },
      ]);
    },
  ),
};
