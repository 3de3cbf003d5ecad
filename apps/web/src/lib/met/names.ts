// Finds the names of journal entries in a text. It is done here, from the names that this seat has,
// so a text that is sent to players carries no sign of what its writer linked.
import type { Met } from '@riposte/engine';

export type Named = Pick<Met, 'id' | 'name'>;
export type Part = string | Named;

const SHORTEST = 3;
/** One that shows other words stays as it was typed, or its writer would think that nobody saw its target. */
const BRACKETS = String.raw`\[\[([^[\]|\n]+)\]\]`;
const LETTER = String.raw`[\p{L}\p{N}]`;

const patternOf = (name: string) =>
  name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/^the /i, '[Tt]he ');

/** Makes a function that cuts a text at each name. A name must have its capitals, unless it is in brackets. */
export function nameFinder(entries: readonly Named[]): (text: string) => Part[] {
  const ids = new Map(entries.map(({ id, name }) => [name.toLowerCase(), id]));
  const names = entries
    .map(({ name }) => name)
    .filter(({ length }) => length >= SHORTEST)
    .sort((one, other) => other.length - one.length)
    .map(patternOf);
  const bare = names.length ? `|(?<!${LETTER})(?:${names.join('|')})(?!${LETTER})` : '';
  const pattern = new RegExp(BRACKETS + bare, 'gu');

  return (text) => {
    const parts: Part[] = [];
    let done = 0;
    for (const { 0: whole, 1: name = whole, index } of text.matchAll(pattern)) {
      const id = ids.get(name.trim().toLowerCase());
      parts.push(text.slice(done, index), id ? { id, name } : name);
      done = index + whole.length;
    }
    return [...parts, text.slice(done)];
  };
}

/** Links the first mention of each entry in rendered text. It returns the way to put the text back. */
export function linkNames(
  root: Element,
  find: (text: string) => Part[],
  open: (id: string) => void,
) {
  const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), [] as Text[]];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  const linked = new Set<string>();

  function nodeFor(part: Part): ChildNode {
    if (typeof part === 'string') return new Text(part);
    if (linked.has(part.id)) return new Text(part.name);
    linked.add(part.id);
    const anchor = document.createElement('a');
    anchor.addEventListener('click', (event) => (event.preventDefault(), open(part.id)));
    return Object.assign(anchor, { href: '#', className: 'entry', textContent: part.name });
  }

  const restorers = texts.flatMap((text) => {
    const parts = text.parentElement?.closest('code, a, button') ? [] : find(text.data);
    if (parts.length < 2) return [];
    const span = document.createElement('span');
    span.append(...parts.map(nodeFor));
    text.replaceWith(span);
    return () => span.replaceWith(text);
  });
  return () => restorers.forEach((restore) => restore());
}
