// Quotations and callouts.
import type { Blockquote } from 'mdast';
import { hiddenIn, withoutCovered } from './hidden.ts';
import type { Page } from './page.ts';
import { CALLOUT } from './public.ts';
import { endOf, lineOf, sourceOf, startOf } from './syntax.ts';

const KINDS = ['read', 'handout', 'clock', 'zones', 'place', 'picture'] as const;
const MARK = /^ {0,3}> ?/;

export interface Quote {
  kind: (typeof KINDS)[number];
  /** Both are covered Markdown. */
  title: string;
  body: string;
  /** What is the narrator's whatever becomes of the rest. */
  notes: string[];
}

/** Nothing, if all of it is for the narrator. */
export function readQuote(page: Page, node: Blockquote): Quote | undefined {
  // Whatever opened the comment that it starts in may have been a private callout.
  if (page.isHidden[startOf(node)]) return undefined;
  const lines = sourceOf(page.text, node).split('\n');
  // Markdown lets a quotation run on into lines with no mark, which is seldom meant. Notion writes
  // its line breaks that way, and then ends with a bare mark.
  const isNotions = lines.at(-1)?.trim() === '>';
  const isUnmarked = (line: string) =>
    !MARK.test(line) && /[^\s\ufdd0]/.test(line.replace(/^\^[\w-]+/, ''));
  const unmarked = isNotions ? -1 : lines.findIndex(isUnmarked);
  const marked = unmarked < 0 ? lines : lines.slice(0, unmarked);
  const text = withoutCovered(marked.map((line) => line.replace(MARK, '')).join('\n')).replace(
    /^\s*\n/,
    '',
  );

  const [header = '', type = 'read', fold, title = ''] = CALLOUT.exec(text) ?? [];
  const kind = KINDS.find((one) => one === type.toLowerCase().replace(/^(quote|cite)$/, 'read'));
  if (!kind || (kind === 'read' && fold === '-')) return undefined;

  const end = startOf(node) + marked.join('\n').length;
  const notes = hiddenIn(page.source, page.text, startOf(node), end);
  if (unmarked >= 0) {
    notes.push(page.source.slice(end, endOf(node)).trim());
    page.problem(
      lineOf(node) + unmarked,
      'This line follows a quotation and has no ">", so players will not read it. Add one, or a blank line above it.',
    );
  }
  return { kind, title, body: text.slice(header.length).replace(/^\n/, ''), notes };
}
