import * as z from 'zod';
import { commandsFor } from './command.ts';
import type { DiceDrawn, Whose } from './events.ts';
import { LIMITS } from './limits.ts';
import { mapped } from './lists.ts';
import { awaitsPlayer } from './prompts.ts';
import { known, refuse } from './refusal.ts';
import { controllerOf } from './state.ts';
import type { RollQuestion, Shapes, Throw, Thrown, WaitingRoll } from './state.ts';
import type { Table } from './system.ts';

/** Dice that are always the server's, such as a lot. Every draw is recorded in this one shape. */
export function draw<S extends Shapes>(table: Table<S>, dice: number[], whose?: Whose): number[] {
  const faces = table.context.dice.roll(dice);
  if (!table.isWatched) return faces;
  const drawn: DiceDrawn = { type: 'diceDrawn', number: table.state.draws + 1, dice, faces };
  if (whose) drawn.whose = whose;
  table.announce(Object.assign(drawn, table.context.dice.spendKey?.()));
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
  const lots = mapped(left.slice(1), (_, index) => left.length - index);
  const picks = lots.length ? draw(table, lots) : [];
  return [...mapped(picks, (pick) => left.splice(pick - 1, 1)[0] as Item), ...left];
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

/** Makes some throws now, unless one of them must wait for real dice. */
export const throwAtOnce = <S extends Shapes>(table: Table<S>, throws: Throw[]) =>
  isReady(table, { throws, called: false }) ? thrown(table, throws) : undefined;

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
function thrown<S extends Shapes>(table: Table<S>, throws: Throw[]): Thrown[] {
  const left = throws.filter((aThrow) => !isThrown(aThrow));
  const all: number[] = [];
  for (const { dice } of left) for (const sides of dice) all.push(sides);
  const whose = table.isWatched ? ownersOf(table, left) : undefined;
  const faces = all.length ? draw(table, all, whose) : [];
  let used = 0;
  return mapped(throws, (aThrow) => {
    if (isThrown(aThrow)) return aThrow;
    const { character, dice } = aThrow;
    return { character, dice, faces: faces.slice(used, (used += dice.length)), entered: false };
  });
}

function finish<S extends Shapes>(table: Table<S>, purpose: S['purpose'], throws: Throw[]): void {
  const made = thrown(table, throws);
  table.system.rolled?.(table, purpose, made);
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
