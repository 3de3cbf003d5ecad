import { z } from 'zod';
import { commandsFor } from './command.ts';
import type { Whose } from './events.ts';
import { LIMITS } from './limits.ts';
import { awaitsPlayer } from './prompts.ts';
import { known, refuse } from './refusal.ts';
import { controllerOf } from './state.ts';
import type { RollQuestion, Shapes, Throw, Thrown, WaitingRoll } from './state.ts';
import type { Table } from './system.ts';

/** Dice that are always the server's, such as a lot. Every draw is recorded in this one shape. */
export function draw<S extends Shapes>(table: Table<S>, dice: number[], whose?: Whose): number[] {
  const faces = table.context.dice.roll(dice);
  table.announce({
    type: 'diceDrawn',
    number: table.state.draws + 1,
    dice,
    faces,
    ...(whose && { whose }),
    ...table.context.dice.spendKey?.(),
  });
  return faces;
}

/** Dice belong to whoever plays the character, and say nothing of who sent the command (G9). */
function ownersOf<S extends Shapes>({ campaign }: Table<S>, throws: Throw[]): Whose {
  const whose: Whose = [];
  for (const { character, dice } of throws) {
    const [seat, last] = [controllerOf(campaign, character), whose.at(-1)];
    if (last?.[0] === seat) last[1] += dice.length;
    else whose.push([seat, dice.length]);
  }
  return whose;
}

/** The server's lot: every order is equally likely. */
export function shuffled<S extends Shapes, Item>(table: Table<S>, items: readonly Item[]): Item[] {
  const left = [...items];
  const picks =
    left.length > 1
      ? draw(
          table,
          left.slice(1).map((_, index) => left.length - index),
        )
      : [];
  return [...picks.map((pick) => left.splice(pick - 1, 1)[0] as Item), ...left];
}

/** Rolls for some characters, then calls the system's `rolled`: at once, or when real dice are in (G8). */
export function roll<S extends Shapes>(
  table: Table<S>,
  purpose: S['purpose'],
  throws: Throw[],
): void {
  start(table, purpose, throws, false);
}

/** Like `roll`, but each player makes their own throw with a tap. */
export function callForRoll<S extends Shapes>(
  table: Table<S>,
  purpose: S['purpose'],
  throws: Throw[],
): void {
  start(table, purpose, throws, true);
}

/** Drops waiting rolls that play has left behind. */
export function dropRolls<S extends Shapes>(
  table: Table<S>,
  isStale: (roll: WaitingRoll<S>) => boolean,
): void {
  for (const waiting of table.state.rolls) {
    if (isStale(waiting)) table.announce({ type: 'rollClosed', roll: waiting.id });
  }
}

/** Finishes one roll that no longer waits for anyone. Returns whether there was one. */
export function finishReadyRoll<S extends Shapes>(table: Table<S>): boolean {
  const ready = table.state.rolls.find((waiting) => isReady(table, waiting));
  if (!ready) return false;
  table.announce({ type: 'rollClosed', roll: ready.id });
  finish(table, ready.purpose, ready.throws);
  return true;
}

function start<S extends Shapes>(
  table: Table<S>,
  purpose: S['purpose'],
  throws: Throw[],
  called: boolean,
): void {
  if (isReady(table, { throws, called })) return finish(table, purpose, throws);
  // Once dice are drawn the command must stand, so the limit gives way.
  if (table.state.rolls.length >= LIMITS.waitingRolls && !table.hasDrawn) {
    refuse('Too many rolls are waiting. Make or call off some of them first.', 'limit');
  }
  table.announce({ type: 'rollAsked', roll: { id: table.newId('r'), purpose, called, throws } });
}

function isReady<S extends Shapes>(
  table: Table<S>,
  { throws, called }: Pick<WaitingRoll, 'throws' | 'called'>,
): boolean {
  return !throws.some((aThrow) => awaitsPlayer(table.system, table.state, called, aThrow));
}

const isThrown = (aThrow: Throw): aThrow is Thrown => 'faces' in aThrow;

// The server's dice come last, so that nobody enters a face knowing what it has to beat.
function finish<S extends Shapes>(table: Table<S>, purpose: S['purpose'], throws: Throw[]): void {
  const left = throws.filter((aThrow) => !isThrown(aThrow));
  const dice: number[] = [];
  for (const aThrow of left) dice.push(...aThrow.dice);
  const faces = dice.length ? draw(table, dice, ownersOf(table, left)) : [];
  let used = 0;
  const thrown = throws.map((aThrow) =>
    isThrown(aThrow)
      ? aThrow
      : { faces: faces.slice(used, (used += aThrow.dice.length)), entered: false, ...aThrow },
  );
  table.system.rolled?.(table, purpose, thrown);
}

export function checkFaces(dice: number[], faces: number[]): void {
  if (faces.length !== dice.length)
    refuse(`Enter one face for each die: this roll has ${dice.length}.`);
  dice.forEach((sides, index) => {
    const face = known(faces[index]);
    if (face < 1 || face > sides)
      refuse(`A d${sides} shows 1 to ${sides}, so it cannot show ${face}.`);
  });
}

export const enteredFaces = z.array(z.int('A face is a whole number.')).max(100);

const { answer } = commandsFor<Shapes & { question: RollQuestion }>();

export const rollCommands = {
  throwDice: answer('anyone', ['roll'], {}, (table, _, { roll, index, dice, seat }) => {
    const faces = draw(table, dice, [[seat, dice.length]]);
    table.announce({ type: 'throwMade', roll, index, faces, entered: false });
  }),

  enterFaces: answer(
    'anyone',
    ['roll'],
    { faces: enteredFaces },
    (table, { faces }, { roll, index, dice, who, seat }) => {
      if (!table.campaign.realDice) refuse('This table does not use real dice.');
      checkFaces(dice, faces);
      table.announce({
        type: 'diceDrawn',
        number: table.state.draws + 1,
        dice,
        faces,
        whose: [[seat, dice.length]],
        enteredFor: who,
      });
      table.announce({ type: 'throwMade', roll, index, faces, entered: true });
    },
  ),

  callOffRoll: answer('narrator', ['roll'], {}, (table, _, { roll, called, who }) => {
    if (!called) refuse('Play cannot go on without this roll. You can roll it for them.');
    table.announce({ type: 'rollClosed', roll, calledOff: who });
  }),
};
