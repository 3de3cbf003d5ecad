// Rewrites the tables and the chart of docs/performance.md, with the median of the runs in bench/results.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chartOf } from './chart.ts';
import { TABLES } from './manual-tables.ts';
import { TARGETS, type Figures } from './targets.ts';

const RESULTS = new URL('../results/', import.meta.url);
const PAGE = new URL('../../docs/performance.md', import.meta.url);

function middleOf(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(at)] ?? NaN) + (sorted[Math.ceil(at)] ?? NaN)) / 2;
}

const runs = readdirSync(RESULTS).map(
  (name) => JSON.parse(readFileSync(new URL(name, RESULTS), 'utf8')) as Record<string, unknown>,
);
const figures: Figures = {};
for (const key of new Set(runs.flatMap(Object.keys)))
  figures[key] = middleOf(runs.map((run) => run[key]).filter((one) => typeof one === 'number'));
// A target may draw on benchmarks that were run apart.
for (const [key, { of }] of Object.entries(TARGETS))
  figures[key] ??= of((raw) => figures[raw] ?? NaN, figures);

/** As Prettier lays a table out. A column is set right if it holds only numbers. */
function laidOut([head = [], ...rows]: string[][]): string {
  const columns = head.map((title, at) => ({
    width: Math.max(3, title.length, ...rows.map((row) => row[at]?.length ?? 0)),
    isRight: at > 0 && rows.every((row) => /^[\d.,/ %]*$/.test(row[at] ?? '')),
  }));
  const line = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  const padded = (row: string[]) =>
    line(
      columns.map(({ width, isRight }, at) =>
        (row[at] ?? '')[isRight ? 'padStart' : 'padEnd'](width),
      ),
    );
  const rule = columns.map(({ width, isRight }) => (isRight ? ':' : '').padStart(width, '-'));
  return padded(head) + line(rule) + rows.map(padded).join('');
}

// A table is known by its first cell.
let page = readFileSync(PAGE, 'utf8');
for (const tableOf of TABLES) {
  const rows = tableOf(figures);
  const old = new RegExp(`^\\| ${rows[0]?.[0]} +\\|.*\\n(\\|.*\\n)+`, 'm');
  if (!old.test(page)) throw new Error(`The page has no table that starts "${rows[0]?.[0]}".`);
  page = page.replace(old, () => laidOut(rows));
}
writeFileSync(PAGE, page);
writeFileSync(new URL('performance.svg', PAGE), `${chartOf(figures)}\n`);
