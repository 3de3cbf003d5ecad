// What people typed, as Markdown that can do no more in another program than it does on the screen.
import { hasTable } from '@riposte/engine';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown, gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { gfmTable } from 'micromark-extension-gfm-table';

type Root = ReturnType<typeof fromMarkdown>;
type Node = Root['children'][number];
type Piece = Extract<Node, { type: 'text' | 'inlineCode' }>;
type Definition = Extract<Node, { type: 'definition' }>;

/** As on the screen, pictures and HTML are the text that they are. */
export const READING = {
  extensions: [{ disable: { null: ['labelStartImage', 'htmlFlow', 'htmlText'] } }],
};
export const READING_TABLES = {
  extensions: [...READING.extensions, gfmTable()],
  mdastExtensions: [gfmTableFromMarkdown()],
};
/** Other programs read more into these: HTML, tables, strikethrough and formulas. */
const WRITING: Options = {
  extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
  unsafe: [
    ...[...'<|~$'].map((character) => ({ character, inConstruct: 'phrasing' as const })),
    { character: ':', atBreak: true },
  ],
};
/** A relative link would lead to the reader's own files. */
const SAFE_LINK = /^(https?|ircs?|mailto|xmpp):/i;
const ADDRESS = /:\/\/|www\.|@[\w-]*\./i;
/** Writing recurses, and one message can nest thousands of quotes. */
const DEEPEST = 16;

const oneLine = (text: string, joint = ' ') =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(joint);

/** Renderers link a bare address even when it is escaped, but never inside code. */
function withAddressesAsCode(text: string): Piece[] {
  if (!ADDRESS.test(text)) return [{ type: 'text', value: text }];
  return text
    .split(/([\w.:/@%?=&#+~-]+)/)
    .filter(Boolean)
    .map((value) => ({ type: ADDRESS.test(value) ? 'inlineCode' : 'text', value }));
}

/** A name or a title, which must not turn into markup. */
export const plain = (text: string) =>
  withAddressesAsCode(oneLine(text, '; '))
    .map(({ type, value }) =>
      type === 'text' ? value.replace(/[\\`*_[\]<>&#|~$]/g, '\\$&') : `\`${value}\``,
    )
    .join('')
    .replace(/^(\d*)([-+.)=])/, '$1\\$2');

/** Neighbours of one kind would otherwise be read back as something else. */
function joined(nodes: Node[]): Node[] {
  const result: Node[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if ((node.type === 'text' || node.type === 'inlineCode') && last?.type === node.type)
      last.value += node.value;
    else result.push(node);
  }
  return result;
}

/** Level by level, or nothing if there are too many levels. */
function nodesIn(root: Root): Node[] | undefined {
  const levels: Node[][] = [];
  for (let level = root.children; level.length;) {
    if (levels.push(level) > DEEPEST) return undefined;
    level = level.flatMap((node): Node[] => ('children' in node ? node.children : []));
  }
  return levels.flat();
}

/** Definitions are written into their links, since one left standing would also serve other people's messages. */
function disarmed(nodes: Node[], definitions: Definition[], isInLink = false): Node[] {
  function disarm(node: Node): Node[] {
    if (node.type === 'definition') return [];
    // Some programs run a block that names its language.
    if (node.type === 'code') return [{ type: 'code', value: node.value }];
    if (node.type === 'inlineCode') return [{ ...node, value: node.value.replace(/[\r\n]/g, ' ') }];
    if (node.type === 'link' || node.type === 'linkReference') {
      const { url = '', title } =
        node.type === 'link'
          ? node
          : (definitions.find(({ identifier }) => identifier === node.identifier) ?? {});
      if (isInLink || !SAFE_LINK.test(url)) return node.children.flatMap(disarm);
      const children = disarmed(node.children, definitions, true);
      return [{ type: 'link', url, title: title && oneLine(title), children } as Node];
    }
    if (!('children' in node)) return [node];
    return [{ ...node, children: disarmed(node.children, definitions, isInLink) } as Node];
  }
  return joined(
    joined(nodes.flatMap(disarm)).flatMap((node): Node[] =>
      node.type === 'text' && !isInLink ? withAddressesAsCode(node.value) : [node],
    ),
  );
}

/** Most speech has none, and is spared the parser. */
const hasMarkup = (text: string) => /[\\`*_[<&\r\n]|^[\s\d#>+~-]/.test(text);

function written(text: string, type: 'root' | 'blockquote'): string | undefined {
  const root = hasMarkup(text) && fromMarkdown(text, hasTable(text) ? READING_TABLES : READING);
  const nodes = root && nodesIn(root);
  if (!nodes) return undefined;
  const definitions = nodes.filter((node) => node.type === 'definition');
  const whole = { type, children: disarmed(root.children, definitions) } as Node;
  return toMarkdown(whole, WRITING).trimEnd();
}

/** Speech, which is Markdown already. Nothing in it reaches into what is written after it. */
export const inert = (text: string) => written(text, 'root') ?? plain(text);
export const quoted = (text: string) => written(text, 'blockquote') ?? `> ${plain(text)}`;
