// A roll that someone begins unasked, from a sheet or on their turn.
import { isSame, type CharacterId } from '@riposte/engine';
import type { Character, MatrixCommand, Test } from '@riposte/engine/systems/action-matrix';
import { rememberedBy } from '$lib/browser/remembered.svelte.ts';
import type { MatrixTable } from '../table.ts';

/** What was ticked the last time, so that a sword is not drawn anew each round. */
const habit = (table: MatrixTable, character: CharacterId, test: Test) =>
  rememberedBy<string[]>(table, `ticks.${character}.${JSON.stringify(test)}`, []);

/** Puts a roll in the dock. Moving to another cell keeps what was ticked. */
export function beginRoll(table: MatrixTable, character: Character, test: Test): void {
  // A roll that the narrator has asked for is in the dock already.
  const asked = table.decisions.find((decision) => {
    const side = decision.kind === 'call' ? decision.task.sides[decision.side] : undefined;
    return side?.character === character.id && isSame(side.test, test);
  });
  if (asked) {
    table.draft = undefined;
    return table.bringUp(asked.id);
  }
  const kept = table.draft?.character === character.id ? table.draft : undefined;
  const lasts = (item: string) =>
    character.kit.some(({ id, uses }) => id === item && uses === undefined);
  const usual = table.play.fight ? habit(table, character.id, test).value.filter(lasts) : [];
  table.draft = {
    character: character.id,
    test,
    extras: kept?.extras ?? { items: usual },
    about: kept?.about ?? '',
  };
}

/** Sends a roll, as the character's turn if it is one, and turns to the result. */
export async function sendRoll(
  table: MatrixTable,
  { character, ...roll }: Omit<Extract<MatrixCommand, { type: 'makeRoll' }>, 'type'>,
): Promise<void> {
  const turn = table.prompts.find(
    (asked) => asked.kind === 'turn' && asked.character === character,
  );
  const command: MatrixCommand = turn
    ? { type: 'act', prompt: turn.id, ...roll }
    : { type: 'makeRoll', character, ...roll };
  if (!(await table.send(command))) return;
  if (turn) habit(table, character, roll.test).value = roll.items ?? [];
  table.draft = undefined;
  table.tab = 'table';
}
