import { setImmediate } from 'node:timers/promises';
import type { Passage, StoryLine } from '@riposte/engine';
import type { Store } from '../storage/store.ts';
import { passagesBetween, type Vantage } from './reader.ts';

/** A name or a title must not turn into markup. */
const plain = (text: string) =>
  text
    .replace(/[\\`*_[\]<>&#|~]/g, '\\$&')
    .replace(/^(\d*)([-+.)=])/, '$1\\$2')
    .replace(/\s*\n\s*/g, '; ');

/** Speech is Markdown already. Quoting keeps an open code fence from swallowing what follows, and it may hold no HTML or picture. */
const quoted = (text: string) =>
  text.replace(/</g, '&lt;').replace(/!\[/g, '!\\[').replace(/^/gm, '> ');

function lineAsMarkdown({ kind, lead, text, dice = [] }: StoryLine, isStruck: boolean): string {
  if (kind === 'scene') return `## ${plain(text)}${lead ? `\n\n${quoted(lead)}` : ''}`;
  if (kind === 'heading' && !isStruck)
    return `### ${plain(text)}${lead ? `\n\n${plain(lead)}` : ''}`;
  if (kind === 'speech') return `**${plain(lead ?? '')}**\n\n${quoted(text)}`;
  const faces = dice.length
    ? ` (${dice.map(({ sides, face }) => `d${sides}: ${face}`).join(', ')})`
    : '';
  const line = `${lead ? `*${plain(lead)}* · ` : ''}${plain(text)}${faces}`;
  return isStruck ? `~~${line}~~` : line;
}

/** In pieces that keep no other table waiting. */
export async function* storyAsMarkdown(store: Store, vantage: Vantage): AsyncGenerator<string> {
  // An undo comes after what it strikes, so nothing can be worded until all is read.
  const pieces: Passage[][] = [];
  const struck = new Set<number>();
  for await (const piece of passagesBetween(store, vantage, 0)) {
    pieces.push(piece);
    for (const { strikes } of piece) if (strikes) struck.add(strikes);
  }
  yield `# ${plain(vantage.state.campaign.name)}\n`;
  for (const piece of pieces) {
    yield piece
      .flatMap(({ seq, lines }) =>
        lines.map((line) => `\n${lineAsMarkdown(line, struck.has(seq))}\n`),
      )
      .join('');
    await setImmediate();
  }
}
