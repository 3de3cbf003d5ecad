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
