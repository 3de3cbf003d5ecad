import { refuse } from '@riposte/engine';
import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { ADVENTURE_LIMITS } from '../limits.ts';

const { markdownNesting, marksPerLine } = ADVENTURE_LIMITS;
const WITH_TABLES = { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] };
/** Seen before parsing, which takes the square of the depth. */
const DEEP_LINE = new RegExp(
  String.raw`^(?![-* \t]*$)(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){${markdownNesting}}`,
  'm',
);

const isCrowded = (line: string) =>
  line.length > marksPerLine && line.replace(/\\.|[^*_[]/g, '').length > marksPerLine;

const tooDeep = () => refuse(`It is nested more than ${markdownNesting} levels deep.`, 'limit');

/** In the order of the text. */
export function nodesIn(node: Nodes, depth = 0): Nodes[] {
  // A list takes two levels of the tree for each of its own.
  if (depth > 2 * markdownNesting) tooDeep();
  if (!('children' in node)) return [node];
  return [node, ...node.children.flatMap((child) => nodesIn(child, depth + 1))];
}

export function parsed(text: string): Root {
  if (DEEP_LINE.test(text)) tooDeep();
  const crowded = text.split('\n').findIndex(isCrowded);
  if (crowded >= 0)
    refuse(
      `Line ${crowded + 1} has more than ${marksPerLine} stars, underscores and brackets.`,
      'limit',
    );
  // Looking for tables doubles the time, and each has a bar.
  const root = fromMarkdown(text, text.includes('|') ? WITH_TABLES : {});
  nodesIn(root);
  return root;
}

export const startOf = (node: Nodes) => node.position?.start.offset ?? 0;
export const endOf = (node: Nodes) => node.position?.end.offset ?? 0;
export const lineOf = (node: Nodes) => node.position?.start.line ?? 1;
export const sourceOf = (text: string, node: Nodes) => text.slice(startOf(node), endOf(node));
