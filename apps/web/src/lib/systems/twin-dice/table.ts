import { capitalised, known, type Prompt, type Worded } from '@riposte/engine';
import {
  chanceOf,
  COMMON_ROWS,
  onTheirFeet,
  pairOf,
  rangeOf,
  rowName,
  type AttemptTable,
  type Character,
  type Prospect,
  type Request,
  type Row,
  type TwinDice,
  type TwinDiceCommand,
} from '@riposte/engine/systems/twin-dice';
import { tableOf } from '$lib/table/live-table.svelte.ts';
import SendButton from '$lib/table/SendButton.svelte';
import { rememberedBy } from '$lib/browser/remembered.svelte.ts';
import { percent } from '$lib/ui/text.ts';

export const useTwinDice = tableOf<TwinDice, TwinDiceCommand>();
export const Send = SendButton<TwinDiceCommand>;
type TwinDiceTable = ReturnType<typeof useTwinDice>;
export type PromptOf<Kind> = Extract<Prompt<TwinDice>, { kind: Kind }>;

/** The request that a prompt asks the narrator about, and the sheet of whoever made it. */
export function requestOf<Kind extends Request['kind']>(
  { play }: TwinDiceTable,
  prompt: { kind: Kind; request: string },
) {
  const request = known(play.requests.find(({ id }) => id === prompt.request));
  return { request: request as Request<Kind>, character: known(play.characters[request.who.id]) };
}

/** Those whom this person can have act: a player's own, or any player character for the narrator. */
export const playable = (table: TwinDiceTable) =>
  onTheirFeet(table.play).filter(({ id, role }) =>
    table.isNarrator ? role === 'player' : table.runs(id),
  );

/** All of a character's rows, or null where this person may not know them. */
export const rowsOf = (table: TwinDiceTable, { id, shown }: Character): AttemptTable | null =>
  shown ? (table.view.secrets.narrator?.tables[id] ?? null) : COMMON_ROWS;

/** Names one character's part in this round, for what is kept of it in the browser. */
export const turnOf = ({ play: { fight } }: TwinDiceTable, character: string) =>
  `${fight?.id}.${fight?.round}.${character}`;

/** The words of a declaration that has been taken back, to start the next one from. */
export const withdrawnWords = (table: TwinDiceTable, character: string) =>
  rememberedBy(table, `withdrawn.${turnOf(table, character)}`, '');

export const summaryOf = (setup: Worded, prospect: Prospect) =>
  `${pairOf(setup, prospect)} · ${percent(chanceOf(prospect))}`;

export const rowOption = (setup: Worded, row: Row, hint = rangeOf(row)) => ({
  value: row.name,
  label: capitalised(rowName(setup, row)),
  hint,
});
