// Turns pages of docs/ into HTML at build time, so that the help is the manual's own text.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Marked, Renderer, type Tokens } from 'marked';
import type { Plugin } from 'vite';

const MARKS = [
  [/\bruling\b/i, 'ruling'],
  [/\bhouse rule\b/i, 'house-rule'],
] as const;

/** Only these are in the app. The others are for whoever hosts or changes Riposte. */
const IN_THE_APP = /^(rules\/[\w-]+|playing|narrating|narrating-tools|dice)\.md/;

/** The anchors that GitHub gives, so that one link works in both places. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w\s-]/g, '')
    .replaceAll(' ', '-');

function htmlOf(file: string): string {
  const marked: Marked = new Marked({
    renderer: {
      heading({ depth, text, tokens }) {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      strong({ text, tokens }) {
        const [, number, rest = ''] = /^(?:([A-Z]\d+)\.\s*)?(.*)/s.exec(text) ?? [];
        const mark = MARKS.find(([pattern]) => pattern.test(rest))?.[1];
        if (!number && !mark) return `<strong>${this.parser.parseInline(tokens)}</strong>`;
        return [
          number && `<strong class="number">${number}.</strong>`,
          rest && `<strong class="${mark ?? ''}">${marked.parseInline(rest)}</strong>`,
        ].join(' ');
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const { pathname, hash } = new URL(href, `file://${file}`);
        const isHelp = href.startsWith('#') || IN_THE_APP.test(pathname.replace(/.*\/docs\//, ''));
        return isHelp ? `<a href="${basename(pathname, '.md')}${hash}">${text}</a>` : text;
      },
      // A phone shows each row of a wordy table as a card, with its columns' names.
      table(table) {
        const isWordy =
          table.header.length > 4 || table.rows.flat().some(({ text }) => text.length > 40);
        const cell = ({ tokens }: Tokens.TableCell, column: number) =>
          `<td data-column="${table.header[column]?.text.replace(/[*`"]/g, '')}">${this.parser.parseInline(tokens)}</td>`;
        const head = table.header.map((name) => Renderer.prototype.tablecell.call(this, name));
        const rows = table.rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`);
        return `<table class="${isWordy ? 'wordy' : ''}"><thead><tr>${head.join('')}</tr></thead><tbody>${rows.join('')}</tbody></table>`;
      },
    },
  });
  return marked.parse(readFileSync(file, 'utf8'), { async: false });
}

export const manual = (): Plugin => ({
  name: 'manual',
  load(id) {
    if (id.endsWith('.md')) return `export default ${JSON.stringify(htmlOf(id))};`;
  },
});
