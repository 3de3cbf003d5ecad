import { setImmediate } from 'node:timers/promises';
import { passageOf, type StoryLine } from '@riposte/engine';
import type { Store } from '../storage/store.ts';
import { plain, quoted } from './inert.ts';
import { passagesBetween, type SeatContext } from './reader.ts';

/** Parsing speech can be slow, so a piece ends after this long whatever it holds. */
const PIECE_MS = 10;

function speechAsMarkdown({ lead = '', text, message }: StoryLine): string {
  const words = message?.doer ? `${plain(message.doer)} ${text}` : text;
  return `**${plain(lead)}**${message?.edited ? ' (edited)' : ''}\n\n${quoted(words)}`;
}

function lineAsMarkdown(line: StoryLine, isStruck: boolean): string {
  const { kind, lead, text, dice = [] } = line;
  if (kind === 'scene') return `## ${plain(text)}${lead ? `\n\n${quoted(lead)}` : ''}`;
  if (kind === 'heading' && !isStruck)
    return `### ${plain(text)}${lead ? `\n\n${plain(lead)}` : ''}`;
  if (kind === 'speech') return speechAsMarkdown(line);
  const faces = dice.length
    ? ` (${dice.map(({ sides, face }) => `d${sides}: ${face}`).join(', ')})`
    : '';
  const told = `${lead ? `*${plain(lead)}* · ` : ''}${plain(text + faces)}`;
  return isStruck ? `~~${told}~~` : told;
}

/** An undo can come any number of commits after what it strikes, so the log is read for them first. */
async function struckSteps(
  { log }: Store,
  { id, system, state }: SeatContext,
): Promise<Set<number>> {
  const struck = new Set<number>();
  for await (const commits of log.pages(id, 0, state.seq)) {
    for (const commit of commits) {
      if (commit.events.some(([, { type }]) => type === 'stepUndone'))
        struck.add(passageOf(system, commit, state.setup).strikes ?? 0);
    }
    if (struck.size === state.undos) break;
  }
  return struck;
}

/** In pieces that keep no other table waiting. */
export async function* storyAsMarkdown(
  store: Store,
  seatContext: SeatContext,
): AsyncGenerator<string> {
  yield `# ${plain(seatContext.state.campaign.name)}\n`;
  const struck = await struckSteps(store, seatContext);
  for await (const passages of passagesBetween(store, seatContext, 0)) {
    let [piece, began] = ['', performance.now()];
    for (const { seq, lines } of passages) {
      for (const line of lines) {
        piece += `\n${lineAsMarkdown(line, struck.has(seq))}\n`;
        if (performance.now() - began < PIECE_MS) continue;
        yield piece;
        await setImmediate();
        [piece, began] = ['', performance.now()];
      }
    }
    if (piece) yield piece;
  }
}
