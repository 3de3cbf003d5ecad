import { LIMITS, parse } from '@riposte/engine';
import { clipped, faultIn, pieceFields, rangeIn, type Row } from '@riposte/engine/prep';
import type { Table, TableRow } from 'mdast';
import type { Found } from './blocks.ts';
import { hiddenIn } from './hidden.ts';
import { attempt, type Page } from './page.ts';
import { plainOf } from './public.ts';
import { endOf, lineOf, startOf } from './syntax.ts';

const DIE = /^(?:roll )?\(?(\d*) ?d ?(\d+|%)\)?(?: roll)?$/i;

/** Nothing, unless its first heading is a die. One that cannot be rolled on stays in the notes. */
export function readRollTable(page: Page, table: Table): Found | undefined {
  const notes = hiddenIn(page.source, page.text, startOf(table), endOf(table));
  const cellsOf = (row: TableRow) =>
    row.children.map(({ children: [first], children }) => {
      const written = first ? page.text.slice(startOf(first), endOf(children.at(-1) ?? first)) : '';
      const { text, withheld } = plainOf(written, page.definitions);
      notes.push(...withheld);
      return text;
    });
  const [head, ...body] = table.children;
  const [heading = '', ...titles] = head ? cellsOf(head) : [];
  const [, count, sides] = DIE.exec(heading) ?? [];
  if (!sides) return undefined;

  const die = `${Number(count) > 1 ? count : ''}d${sides === '%' ? 100 : sides}`;
  if (!attempt(page, lineOf(table), () => parse(pieceFields.table.shape.die, die)))
    return undefined;
  const rows: Row[] = [];
  for (const row of body) {
    const [roll = '', ...results] = cellsOf(row);
    const [range, text] = [rangeIn(roll, die), results.filter(Boolean).join(' · ')];
    if (range) rows.push({ ...range, text });
    else if (roll || text) {
      page.problem(lineOf(row), `"${clipped(roll, 20)}" is not a roll such as 4 or 1–3.`);
      return undefined;
    }
  }
  const title = clipped(titles.filter(Boolean).join(' · '), LIMITS.title) || `A ${die} table`;
  const written = { kind: 'table', title, die, rows };
  const piece = attempt(page, lineOf(table), () => parse(pieceFields.table, written));
  const fault = piece && faultIn(piece);
  if (fault) page.problem(lineOf(table), fault);
  return piece && { piece, notes };
}
