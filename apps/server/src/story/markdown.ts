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

export async function storyAsMarkdown(store: Store, vantage: Vantage): Promise<string> {
  // An undo comes after what it strikes, so nothing can be worded until all is read.
  const passages: Passage[] = [];
  for await (const piece of passagesBetween(store, vantage, 0)) passages.push(...piece);
  const struck = new Set(passages.map(({ strikes }) => strikes));
  const lines = passages.flatMap(({ seq, lines }) =>
    lines.map((line) => lineAsMarkdown(line, struck.has(seq))),
  );
  return `# ${plain(vantage.state.campaign.name)}\n\n${lines.join('\n\n')}\n`;
}
