import { setImmediate } from 'node:timers/promises';
import { LIMITS, passageOf, type StoryLine } from '@riposte/engine';
import type { Store } from '../storage/store.ts';
import { plain, quoted } from './inert.ts';
import { passagesBetween, type SeatContext } from './reader.ts';
import { recapOf } from './recap/recap.ts';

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

/** Parsed a few paragraphs at a time, since a recap can be far longer than any speech. */
async function* recapAsMarkdown(store: Store, seatContext: SeatContext, number: number) {
  const { story } = await recapOf(store, seatContext, number);
  if (!story) return;
  yield `\n## Recap of session ${number}\n`;
  const most = LIMITS.passage;
  const pieces = new RegExp(`.{1,${most}}(?:\\n\\n|$)|.{1,${most}}\\s|.{1,${most}}`, 'gsu');
  for (const [piece] of story.matchAll(pieces)) {
    yield `\n${quoted(piece.trimEnd())}\n`;
    await setImmediate();
  }
}

/** In pieces that keep no other table waiting. */
export async function* storyAsMarkdown(
  store: Store,
  seatContext: SeatContext,
): AsyncGenerator<string> {
  yield `# ${plain(seatContext.state.campaign.name)}\n`;
  const struck = await struckSteps(store, seatContext);
  const { sessions } = seatContext.state.campaign;
  const endings = new Map(sessions.map(({ to }, index) => [to, index + 1]));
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
      const ended = endings.get(seq);
      if (!ended) continue;
      yield piece;
      piece = '';
      yield* recapAsMarkdown(store, seatContext, ended);
    }
    if (piece) yield piece;
  }
  // While a session runs, the story above is all that a generated recap could tell.
  const running = sessions.at(-1);
  if (running?.rewritten && !running.to)
    yield* recapAsMarkdown(store, seatContext, sessions.length);
}
