// What an editor hides from a reader: comments, and HTML that is folded or not shown. These can span
// quotations and headings, which no Markdown parser sees, so they are covered up before parsing.
import type { Nodes, Root } from 'mdast';
import { endOf, nodesIn, parsed, startOf } from './syntax.ts';

/** A noncharacter. It takes the place of each hidden letter, so that offsets and lines stay as they were. */
export const COVER = '\ufdd0';

const COMMENTS: Record<string, string> = { '%%': '%%', '<!--': '-->', '<%': '%>', '{>>': '<<}' };
const OPENING =
  /\\[\\<]|%%|<!--|<%|\{>>|<([a-z][a-z\d-]*)((?:\s(?:"[^"]*"|'[^']*'|[^<>"'])*)?)\/?>/gi;

const wordsOf = (words: string) => new Set(words.split(/\s+/));
const SHOWN = wordsOf(`a abbr b big blockquote center cite code div em font h1 h2 h3 h4 h5 h6 i ins
  kbd li mark ol p pre q s small span strong sub sup table tbody td th thead tr u ul`);
const EMPTY = wordsOf('area br col embed hr img input link meta source track wbr');
/** Any other tag that is never closed is taken for a word in angle brackets. */
const HIDING = wordsOf(`aside audio canvas datalist details dialog iframe noscript object script
  select style svg template textarea video`);
/** Only looks that are known to leave text readable. A class may be anything. */
const HARMLESS =
  /\b(?:align|dir|href|lang|title)\s*=\s*(?:"[^"]*"|'[^']*'|\S+)|\bstyle\s*=\s*["'](?:\s*(?:font-weight|font-style|text-align|text-decoration)\s*:[\w\s-]+;?)*\s*["']|[\s/]/gi;

function endOfElement(text: string, name: string, from: number): number | undefined {
  const tags = new RegExp(`<(/?)${name}(?:\\s[^<>]*)?>`, 'gi');
  tags.lastIndex = from;
  for (let depth = 1, tag; (tag = tags.exec(text));)
    if (!(depth += tag[1] ? -1 : 1)) return tags.lastIndex;
  return undefined;
}

/** Where what an opening hides ends: nowhere if it hides nothing, and at Infinity if it is never closed. */
function endOfHidden(text: string, found: RegExpExecArray): number | undefined {
  const [opening, tag, attributes = ''] = found;
  const [after, closing] = [found.index + opening.length, COMMENTS[opening]];
  if (closing) {
    const at = text.indexOf(closing, after);
    return at < 0 ? Infinity : at + closing.length;
  }
  const name = tag?.toLowerCase();
  if (!name || EMPTY.has(name)) return undefined;
  if (SHOWN.has(name) && !attributes.replace(HARMLESS, '')) return undefined;
  const hides = HIDING.has(name) || /\b(hidden|style|class)\b/i.test(attributes);
  return (
    endOfElement(text, name, after) ?? (hides && !opening.endsWith('/>') ? Infinity : undefined)
  );
}

/** A comment inside a quotation must leave the quotation whole. */
const covered = (hidden: string) =>
  hidden.replace(/^([ \t>]*)(.*)$/gm, (_, marks, rest) => marks + COVER.repeat(rest.length));

export interface Covered {
  text: string;
  root: Root;
  /** 1 at each offset that is hidden. */
  isHidden: Uint8Array;
  unclosed?: { opening: string; at: number };
}

export function cover(source: string): Covered {
  const isHidden = new Uint8Array(source.length);
  const openings = new RegExp(OPENING);
  // Only a first parse can say what is code, and most notes need none.
  const firstMark = source.search(/`|~~~/);
  let first: Root | undefined;
  let code: Nodes[] | undefined;
  const isCode = (node: Nodes) =>
    node.type === 'inlineCode' ||
    (node.type === 'code' && /[`~]/.test(source.charAt(startOf(node))));

  let [text, done, next] = ['', 0, 0];
  let unclosed: Covered['unclosed'];
  for (let found; (found = openings.exec(source));) {
    if (firstMark >= 0 && firstMark < found.index)
      code ??= nodesIn((first = parsed(source))).filter(isCode);
    let span;
    while ((span = code?.[next]) && endOf(span) <= found.index) next++;
    // A backtick inside a comment starts no code.
    if (span && startOf(span) <= found.index && !isHidden[startOf(span)]) {
      openings.lastIndex = endOf(span);
      continue;
    }
    const end = endOfHidden(source, found);
    if (end === undefined) continue;
    if (end === Infinity)
      unclosed = { opening: found[1] ? `<${found[1]}>` : found[0], at: found.index };
    text += source.slice(done, found.index) + covered(source.slice(found.index, end));
    done = openings.lastIndex = Math.min(end, source.length);
    isHidden.fill(1, found.index, done);
  }
  text += source.slice(done);
  return { text, root: (!done && first) || parsed(text), isHidden, unclosed };
}

/** The hidden parts of a stretch of covered text, as the source has them. */
export const hiddenIn = (source: string, text: string, start = 0, end = text.length) =>
  [...text.slice(start, end).matchAll(/\ufdd0(?:[\ufdd0\s>]*\ufdd0)?/g)].map(({ 0: run, index }) =>
    source.slice(start + index, start + index + run.length).replace(/\n[ \t>]*/g, '\n'),
  );

/** Closes up the gaps, and drops a line that held nothing else. */
export const withoutCovered = (text: string) =>
  text.includes(COVER)
    ? text
        .replace(/\ufdd0+/g, COVER)
        .replace(/^[ \t>]*\ufdd0[ \t\ufdd0]*(\n|$)/gm, '')
        .replace(/(^|[ \t])\ufdd0[ \t]*|\ufdd0/gm, '$1')
    : text;
