// Turns pages of docs/ into HTML at build time, so that the help is the manual's own text.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';
import type { Plugin } from 'vite';

const MARKS = [
  [/\bruling\b/i, 'ruling'],
  [/\bhouse rule\b/i, 'house-rule'],
] as const;

/** Only these are in the app. The others are for whoever hosts or changes Riposte. */
const IN_THE_APP =
  /^(rules\/[\w-]+|playing|by-post|notifications|stage|adventures|people|belongings|settings|narrating|narrating-tools|dice)\.md/;

/** The anchors that GitHub gives, so that one link works in both places. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w\s-]/g, '')
    .replaceAll(' ', '-');

const textOf = (html: string) => html.replace(/<[^>]*>|&quot;/g, '');

/** Sets a rule's number apart, and marks a ruling or a house rule. */
function markedUp(strong: string, words: string): string {
  const [, number, rest = ''] = /^(?:([A-Z]\d+)\.\s*)?(.*)/s.exec(words) ?? [];
  const mark = MARKS.find(([pattern]) => pattern.test(rest))?.[1];
  if (!number && !mark) return strong;
  return [
    number && `<strong class="number">${number}.</strong>`,
    rest && `<strong class="${mark ?? ''}">${rest}</strong>`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A link to a page that the app lacks is left as its text. */
function linked(file: string, href: string, text: string): string {
  const { pathname, hash } = new URL(href, `file://${file}`);
  const isHelp = href.startsWith('#') || IN_THE_APP.test(pathname.replace(/.*\/docs\//, ''));
  return isHelp ? `<a href="${basename(pathname, '.md')}${hash}">${text}</a>` : text;
}

/** A phone shows each row of a wordy table as a card, with its columns' names. */
function withColumnNames(table: string): string {
  const textsIn = (cell: RegExp) => [...table.matchAll(cell)].map(([html]) => textOf(html));
  const columns = textsIn(/<th\b.*/g);
  const isWordy = columns.length > 4 || textsIn(/<td\b.*/g).some((text) => text.length > 40);
  let cells = 0;
  return table
    .replace('<table>', `<table class="${isWordy ? 'wordy' : ''}">`)
    .replace(/<td\b[^>]*>/g, () => `<td data-column="${columns[cells++ % columns.length]}">`);
}

/** micromark escapes any HTML in the text, so every tag that these patterns meet is its own. */
const htmlOf = (file: string) =>
  micromark(readFileSync(file, 'utf8'), {
    extensions: [gfmTable()],
    htmlExtensions: [gfmTableHtml()],
  })
    .replace(
      /<(h\d)>(.*)<\/\1>/g,
      (_, tag, html) => `<${tag} id="${anchorOf(textOf(html))}">${html}</${tag}>`,
    )
    .replace(/<strong>(.*?)<\/strong>/gs, markedUp)
    .replace(/<a href="(.*?)">(.*?)<\/a>/gs, (_, href, text) => linked(file, href, text))
    .replace(/<table>.*?<\/table>/gs, withColumnNames);

export const manual = (): Plugin => ({
  name: 'manual',
  load(id) {
    if (id.endsWith('.md')) return `export default ${JSON.stringify(htmlOf(id))};`;
  },
});
