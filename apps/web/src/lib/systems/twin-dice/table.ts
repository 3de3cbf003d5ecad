import type { Prompt } from '@riposte/engine';
import {
  COMMON_ROWS,
  standing,
  type AttemptTable,
  type Character,
  type TwinDice,
  type TwinDiceCommand,
} from '@riposte/engine/systems/twin-dice';
import { tableOf } from '$lib/table/live-table.svelte.ts';

export const useTwinDice = tableOf<TwinDice, TwinDiceCommand>();
export type TwinDiceTable = ReturnType<typeof useTwinDice>;
export type PromptOf<Kind> = Extract<Prompt<TwinDice>, { kind: Kind }>;

/** Those whom this person can have act: a player's own, or any player character for the narrator (G7). */
export const playable = (table: TwinDiceTable) =>
  standing(table.play).filter(({ id, role }) =>
    table.isNarrator ? role === 'player' : table.runs(id),
  );

/** All of a character's rows, or null where this person may not know them (T10). */
export const rowsOf = (table: TwinDiceTable, { id, shown }: Character): AttemptTable | null =>
  shown ? (table.view.secrets.narrator?.tables[id] ?? null) : COMMON_ROWS;

export const fightersOf = ({ play }: TwinDiceTable) => standing(play, play.combat?.fighters ?? []);
