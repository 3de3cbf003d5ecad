import { clipped, LIMITS, type Carried, type Sheet } from '@riposte/engine';
import type { LiveTable } from '../table/live-table.svelte.ts';

export type HistoryLine = NonNullable<Carried['history']>[number];

/** Newest first, without what was undone. `before` asks for the next page, if there is one. */
export async function historyPage(table: LiveTable, character: string, before?: number) {
  const { passages, struck, hasMore } = await table.api.history(table.id, character, before);
  const lines = passages
    .filter(({ seq }) => !struck.includes(seq))
    .flatMap(({ at = 0, lines }) =>
      lines.toReversed().flatMap(({ text, past, isPrivate }) =>
        (past ?? [{ at: new Date(at).toISOString(), text }]).map((line): HistoryLine => ({
          ...line,
          ...(isPrivate && { hidden: true }),
        })),
      ),
    );
  return { lines, before: hasMore ? passages.at(-1)?.seq : undefined };
}

export const newestFirst = (lines: HistoryLine[]) =>
  lines.toSorted((one, other) => other.at.localeCompare(one.at));

/** As much as a file or a printed sheet holds. */
export async function recentHistory(table: LiveTable, character: string, withSecrets: boolean) {
  const { lines, before } = await historyPage(table, character);
  if (before) lines.push(...(await historyPage(table, character, before)).lines);
  return newestFirst(lines)
    .filter(({ hidden }) => withSecrets || !hidden)
    .slice(0, LIMITS.historyInFile)
    .map((line) => ({ ...line, text: clipped(line.text, 2 * LIMITS.phrase) }));
}

/** A sheet for a file, as everyone at the table could see it. */
export function withoutSecrets({ hiddenMoney, ...sheet }: Sheet & Carried) {
  const kit = sheet.kit?.filter(({ hidden }) => !hidden).map(({ secret, ...item }) => item);
  return { ...sheet, ...(kit && { kit }) };
}
