import { copyWith } from './copies.ts';
import { known } from './refusal.ts';
import { controllerOf } from './state.ts';
import type { Asking, CharacterId, Prompt, Shapes, Throw, View, WaitingRoll } from './state.ts';
import type { SystemView } from './system.ts';

/** Whether a throw is a person's to make. The server makes all the others. */
export function awaitsPlayer<S extends Shapes>(
  system: SystemView<S>,
  view: View<S>,
  called: boolean,
  aThrow: Throw,
): boolean {
  const { campaign, play } = view;
  const character =
    (called || campaign.realDice) && !('faces' in aThrow) && play.characters[aThrow.character];
  if (!character || system.isOnAutopilot(view, character.id)) return false;
  return (
    controllerOf(campaign, character.id) !== campaign.narrator ||
    (campaign.realDice && system.hasOwnDice(character))
  );
}

/** Prompts that come back after an undo get new ids, so a late answer cannot land on them. */
export const promptId = (view: View, key: string) => `${view.undos}.${key}`;

function rollPrompts<S extends Shapes>(
  system: SystemView<S>,
  view: View<S>,
  roll: WaitingRoll<S>,
): Prompt<S>[] {
  const cast = view.play.characters;
  return roll.throws.flatMap((aThrow, index): Prompt<S>[] =>
    awaitsPlayer(system, view, roll.called, aThrow)
      ? [
          {
            ...aThrow,
            kind: 'roll',
            id: promptId(view, `${roll.id}.${index}`),
            seat: controllerOf(view.campaign, aThrow.character),
            who: cast[aThrow.character]?.name ?? '',
            doing: 'to roll',
            label: system.describeThrow(view, roll.purpose, aThrow),
            ...(system.chanceOfThrow && { chance: system.chanceOfThrow(view, roll, aThrow) }),
            roll: roll.id,
            index,
            called: roll.called,
          },
        ]
      : [],
  );
}

const waitingRolls = <S extends Shapes>(system: SystemView<S>, view: View<S>) =>
  view.rolls.flatMap((roll) => rollPrompts(system, view, roll));

const promptOf = <S extends Shapes>(view: View<S>, question: S['question'] & Asking): Prompt<S> =>
  Object.assign(copyWith(question), { id: promptId(view, question.key) });

/** What every seat is being asked right now. The dock, the server and the tests all read this. */
export function promptsOf<S extends Shapes>(system: SystemView<S>, view: View<S>): Prompt<S>[] {
  const prompts = waitingRolls(system, view);
  for (const question of system.questions(view)) prompts.push(promptOf(view, question));
  return prompts;
}

/** One of them, without the cost of making the rest. */
export function promptNamed<S extends Shapes>(system: SystemView<S>, view: View<S>, id?: string) {
  const question = system.questions(view).find(({ key }) => promptId(view, key) === id);
  return question
    ? promptOf(view, question)
    : waitingRolls(system, view).find((one) => one.id === id);
}

/** Addresses a question to a character's player, or else to the narrator. It is filled in, since copying it slows a forecast. */
export function ask<Question extends { kind: string }>(
  { campaign, play }: Pick<View, 'campaign' | 'setup' | 'play'>,
  question: Question,
  key: string,
  doing: string,
  character?: CharacterId,
): Question & Asking {
  const asked = question as Question & Asking;
  asked.key = key;
  asked.seat = character ? controllerOf(campaign, character) : campaign.narrator;
  asked.who = character ? known(play.characters[character]).name : 'the narrator';
  asked.doing = doing;
  return asked;
}
