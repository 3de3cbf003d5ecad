// From quoted Markdown to what players get. It is written anew from the kinds of node that are known
// to be in plain sight, so that whatever is not understood is left out.
import { linkIn, WIKI_LINK } from '@riposte/engine/prep';
import type { Definition, Nodes, Root, RootContent } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { cover, hiddenIn, withoutCovered } from './hidden.ts';
import { nodesIn, parsed, sourceOf, startOf } from './syntax.ts';

export const WRITING: Options = {
  bullet: '-',
  rule: '-',
  extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
  // So that what is written here is never read back as a comment or a block's id.
  unsafe: [
    { character: '%', after: '%' },
    { character: '%', before: '[%<]' },
    { character: '!', atBreak: true },
    { character: '>', before: '\\{' },
    { character: '^', after: '[\\w-]+$' },
  ],
};

export const CALLOUT = /^[ \t]*\[![ \t]*([^\]\n]*?)[ \t]*(?:\|[^\]\n]*)?\]([+-]?)[ \t]*(.*)/;
/** A callout, a footnote or Reddit's spoiler. The rest of its quotation belongs to it. */
const ASIDE = /^[ \t]*(?:[*_]*\\?\[!|\[\^[^\]\n]+\]:)|^!(?!\[)/m;
const FOOTNOTE = /(?<!\\)(?:\^\[(?:[^[\]]|\[+[^[\]]*\]+)*\]|\[\^[^\]\s]+\](?!:))/g;
const BLOCK_ID = /(?:^|[ \t])\^[\w-]+[ \t]*$/gm;
/** Editors take a link to a file with spaces in its name, and CommonMark does not. */
export const LOOSE_TARGET = /(?<!\\)\]\(([^()<>"\n]* [^()<>"\n]*\.\w{2,4})\)/g;
const IN_SIGHT = new Set(
  'paragraph heading thematicBreak list listItem table tableRow tableCell text emphasis strong inlineCode'.split(
    ' ',
  ),
);

export interface Sorted {
  root: Root;
  /** What was quoted and is the narrator's all the same, as Markdown. */
  withheld: string[];
  /** The addresses of its pictures. */
  pictures: string[];
}

export type Definitions = ReadonlyMap<string, Definition>;

/** `covered` has had its hidden parts covered. */
export function sorted(covered: string, definitions: Definitions = new Map()): Sorted {
  const [withheld, pictures]: [string[], string[]] = [[], []];
  const whole = withoutCovered(covered);
  const cut = whole.search(ASIDE);
  if (cut >= 0) withheld.push(whole.slice(cut).replace(/^/gm, '> '));
  const body = (cut < 0 ? whole : whole.slice(0, cut))
    .replace(FOOTNOTE, (note) => (withheld.push(note), ''))
    .replace(BLOCK_ID, '')
    .replace(LOOSE_TARGET, '](<$1>)')
    .replace(WIKI_LINK, (link: string, embed: string, inside: string) => {
      const { path, shown } = linkIn(inside);
      if (embed && /\.(?!md$)\w{3,4}$/i.test(path)) pictures.push(path);
      else if (embed || shown !== inside) withheld.push(link);
      return embed ? '' : shown;
    });
  // The parser takes `[a][b]` for a link only if it has seen b defined.
  const labels = body.includes('[') ? [...definitions.values()] : [];
  const text = [body, ...labels.map(({ identifier }) => `[${identifier}]: #`)].join('\n\n');
  const withhold = (node: Nodes) => (withheld.push(sourceOf(text, node)), []);

  function inSight(node: RootContent): RootContent[] {
    switch (node.type) {
      case 'link':
        if (sourceOf(text, node).startsWith('[')) withhold(node);
        return node.children.flatMap(inSight);
      case 'linkReference':
        return node.children.flatMap(inSight);
      case 'image':
      case 'imageReference': {
        const url = 'url' in node ? node.url : definitions.get(node.identifier)?.url;
        if (url && !isOnTheWeb(url)) return (pictures.push(url), []);
        return withhold(node);
      }
      case 'definition':
        return startOf(node) < body.length ? withhold(node) : [];
      case 'break':
        return [{ type: 'text', value: '\n' }];
      case 'html':
        if (/^<br\s*\/?>$/i.test(node.value)) return [{ type: 'text', value: '\n' }];
        return /^<\/?\w+>$/.test(node.value) ? [] : withhold(node);
      case 'code':
        // One that names a language is for a plugin, which shows what it likes of it.
        return node.lang ? withhold(node) : [node];
      case 'blockquote':
        if (ASIDE.test(sourceOf(text, node).replace(/^[ \t>]*/gm, ''))) return withhold(node);
        return within(node);
      case 'table':
        // Cells past the last heading are not shown.
        for (const row of node.children) row.children.splice(node.align?.length ?? 0).map(withhold);
        return within(node);
      case 'listItem':
        return ASIDE.test(
          sourceOf(text, node)
            .replace(/^\S+[ \t]+/, '')
            .split('\n')[0] ?? '',
        )
          ? withhold(node)
          : within(node);
      default:
        return IN_SIGHT.has(node.type) ? within(node) : withhold(node);
    }
  }

  function within(node: RootContent): RootContent[] {
    if (!('children' in node)) return [node];
    const children = joined(node.children.flatMap(inSight));
    if (node.type === 'paragraph') trim(children);
    const isEmpty = children.every((child) => child.type === 'text' && !child.value);
    return isEmpty && node.type !== 'tableCell' ? [] : [{ ...node, children } as RootContent];
  }

  const children = parsed(text).children.flatMap(inSight);
  return { root: { type: 'root', children }, withheld, pictures };
}

export const isOnTheWeb = (address: string) => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(address);

/** Closes the gaps where something was taken out. */
function joined(nodes: RootContent[]): RootContent[] {
  const result: RootContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (node.type === 'text' && last?.type === 'text')
      last.value = /\s$/.test(last.value)
        ? last.value.trimEnd() +
          (`${last.value.at(-1)}${node.value[0]}`.includes('\n') ? '\n' : ' ') +
          node.value.trimStart()
        : last.value + node.value;
    else result.push(node);
  }
  return result;
}

function trim(nodes: RootContent[]): void {
  const [first, last] = [nodes[0], nodes.at(-1)];
  if (first?.type === 'text') first.value = first.value.trimStart();
  if (last?.type === 'text') last.value = last.value.trimEnd();
}

export const markdownOf = ({ root }: Sorted) => toMarkdown(root, WRITING).trim();

/** For text that has not been covered yet, such as a value in YAML. */
export function sortedAfresh(source: string): Sorted {
  const { text } = cover(source);
  const result = sorted(text);
  return { ...result, withheld: [...hiddenIn(source, text), ...result.withheld] };
}

/** A name or a title: one line with no markup. */
export function plainOf(covered: string, definitions?: Definitions) {
  const line = withoutCovered(covered).replace(/\s+/g, ' ').trim();
  if (!/[\\`*_[<&^]/.test(line)) return { text: line, withheld: [], pictures: [] };
  // As a heading, so that "1. The docks" is no list.
  const { root, ...rest } = sorted(`# ${line} #`, definitions);
  const values = nodesIn(root).map((node) => ('value' in node ? node.value : ''));
  return { ...rest, text: values.join('').replace(/\s+/g, ' ').trim() };
}

export function plainAfresh(source: string) {
  const text = /%%|[<{]/.test(source) ? cover(source).text : source;
  const plain = plainOf(text);
  return { ...plain, withheld: [...hiddenIn(source, text), ...plain.withheld] };
}
