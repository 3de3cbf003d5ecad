import type { CharacterId, Prompt } from '@riposte/engine';
import {
  actionOf,
  ATTACK,
  cellOf,
  checkOdds,
  DICE,
  opponentsOf,
  plainTerms,
  prospectOf,
  SAVE_NAMES,
  SAVES,
  successChance,
} from '@riposte/engine/systems/action-matrix';
import type {
  ActionMatrix,
  Character,
  Extras,
  MatrixCommand,
  Test,
} from '@riposte/engine/systems/action-matrix';
import { tableOf } from '$lib/table/live-table.svelte.ts';
import { counted } from '$lib/ui/text.ts';

/** A roll being put together from a sheet. */
export interface Draft {
  character: CharacterId;
  test: Test;
  extras: Extras;
  /** Whom it attacks or treats. */
  at?: CharacterId;
  about: string;
}

export const useMatrix = tableOf<ActionMatrix, MatrixCommand, Draft>();
export type MatrixTable = ReturnType<typeof useMatrix>;
export type PromptOf<Kind> = Extract<Prompt<ActionMatrix>, { kind: Kind }>;

export const everyone = (table: MatrixTable) => Object.values(table.play.characters);
export const standing = (table: MatrixTable) => everyone(table).filter(({ out }) => !out);

export const chanceOf = (character: Character, test: Test) =>
  successChance(checkOdds(prospectOf(character, plainTerms(test))));

/** Puts a roll in the dock. Moving to another cell keeps what was ticked. */
export function beginRoll(
  table: MatrixTable,
  character: Character,
  test: Test,
  items?: string[],
): void {
  // A roll that the narrator has asked for is in the dock already.
  const { decision } = table;
  const asked = decision?.kind === 'call' ? decision.matter.sides[decision.side] : undefined;
  if (asked?.character === character.id && JSON.stringify(asked.test) === JSON.stringify(test)) {
    table.draft = undefined;
    return;
  }
  const kept = table.draft?.character === character.id ? table.draft : undefined;
  const cell = cellOf(test);
  const foes =
    cell !== undefined && actionOf(cell) === ATTACK ? opponentsOf(table.play, character) : [];
  table.draft = {
    character: character.id,
    test,
    extras: items ? { items } : (kept?.extras ?? { items: [] }),
    at: (foes.find(({ id }) => id === kept?.at) ?? foes[0])?.id,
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
  table.draft = undefined;
  table.tab = 'table';
}

export const stateOf = ({ out, wounds, betterPlaced }: Character) =>
  [
    out && 'taken out',
    wounds.length && counted(wounds.length, 'wound'),
    betterPlaced && 'better placed',
  ].filter(Boolean);

export const dieOptions = DICE.map((value) => ({ value: value as number, label: `d${value}` }));
export const saveOptions = SAVES.map((value) => ({ value, label: SAVE_NAMES[value] }));
export const placeOptions = (names: string[]) => names.map((label, value) => ({ value, label }));
