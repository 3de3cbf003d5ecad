import { hasTable } from '@riposte/engine';
import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';

// Pictures would be fetched from other sites, and raw HTML is shown as the text it is.
const plain = { extensions: [{ disable: { null: ['labelStartImage', 'htmlFlow', 'htmlText'] } }] };
const withTables = {
  extensions: [...plain.extensions, gfmTable()],
  htmlExtensions: [gfmTableHtml()],
};

/** micromark escapes all HTML and drops links with unsafe protocols, so every tag here is its own. */
export const toHtml = (markdown: string) =>
  micromark(markdown, hasTable(markdown) ? withTables : plain)
    .replaceAll('<a href=', '<a target="_blank" rel="noreferrer" href=')
    // It scrolls sideways, so the keyboard must be able to reach it.
    .replaceAll('<table>', '<table tabindex="0">');

function stack(table: HTMLTableElement): void {
  const headings = [...table.querySelectorAll('th')].map(({ textContent }) => textContent);
  for (const cell of table.querySelectorAll('td')) cell.dataset.heading = headings[cell.cellIndex];
  table.classList.add('stacked');
}

/** Nobody can scroll the shared screen, so there a table that is too wide becomes a list of its rows. */
export function stackWideTables(text: HTMLElement) {
  if (!text.closest('.on-show')) return;
  const tables = [...text.querySelectorAll('table')];
  const observer = new ResizeObserver(() =>
    // A change of size inside the observer's own call is reported as an error.
    requestAnimationFrame(() =>
      tables.filter((table) => table.scrollWidth > table.clientWidth).forEach(stack),
    ),
  );
  for (const table of tables) observer.observe(table);
  return () => observer.disconnect();
}
