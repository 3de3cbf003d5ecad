// What a webhook tells of the story. It reads as the shared screen does, and so sees no secret.
import { commitFor, SHARED_SCREEN, type Commit, type StoryLine } from '@riposte/engine';
import { NOTICE_LIMITS, type WebhookTopics } from '@riposte/protocol';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Nodes } from 'mdast';
import type { StoredCommit } from '../../storage/commit-log.ts';
import type { Store } from '../../storage/store.ts';
import { READING } from '../../story/inert.ts';
import { passageFor, type SeatContext } from '../../story/reader.ts';
import { recapOf } from '../../story/recap/recap.ts';
import type { Visit } from '../listener.ts';
import { inert, LINE_LETTERS, packed } from './discord.ts';

const { postsAtOnce, postLetters } = NOTICE_LIMITS;
/** Every screen has shown a result by then, so the channel does not give it away. */
const SETTLE_MS = 5000;
/** After an outage, older ones than these would be left out anyway. */
const MOST_COMMITS = 2000;
const LEAD_LETTERS = 300;

export interface News {
  /** It covers the log as far as this commit. */
  seq: number;
  /** When what comes after that can be told, or 0 if nothing does. */
  moreAt: number;
  lines: string[];
  /** When the first of them happened. */
  firstAt: number;
  /** The sessions that ended, or whose recap was rewritten. */
  recaps: number[];
}

/** Talk is left out, since it can be taken back at the table but not in the channel. */
function toldAs({ kind, lead, text, result, exchange, recap }: StoryLine): string[] {
  if (kind === 'scene' || kind === 'heading') return [`**${inert(text)}**`];
  const isCorrection = kind === 'override' && (result ?? exchange);
  if (kind !== 'action' && kind !== 'result' && !isCorrection && recap !== 'wounds') return [];
  const sums = lead?.replaceAll('\n', '; ');
  return [
    `${sums ? `*${inert(sums, LEAD_LETTERS)}* — ` : ''}${inert(text, LINE_LETTERS - LEAD_LETTERS)}`,
  ];
}

/** Without this, a move that was made at a deadline would read as the player's own. */
function defaultsIn(reader: SeatContext, commit: StoredCommit): string[] {
  const events = commit.events.filter(
    ([, event]) => event.type === 'stoodIn' && 'by' in event && event.by === 'deadline',
  );
  return passageFor(reader, { ...commit, events }).lines.map(({ text }) => inert(text));
}

const recapsIn = ({ state: { campaign } }: SeatContext, commit: Commit) =>
  commitFor(campaign, SHARED_SCREEN, commit).events.flatMap(([, event]) => {
    if (event.type !== 'sessionEnded' && event.type !== 'recapWritten') return [];
    const { number } = event as { number: number };
    return campaign.sessions[number - 1]?.to ? number : [];
  });

export async function newsAfter(
  { log }: Store,
  visit: Visit,
  topics: WebhookTopics,
  after: number,
): Promise<News> {
  const { id, state, now } = visit;
  const reader = { ...visit, seat: SHARED_SCREEN };
  const told = new Map<number, string[]>();
  const recaps = new Set<number>();
  // One deadline may make several of the narrator's moves.
  const defaults = new Set<string>();
  let firstAt = now;
  const news = (seq: number, moreAt: number) => ({
    seq,
    moreAt,
    firstAt,
    lines: [...told.values()].flat(),
    recaps: [...recaps],
  });
  for await (const commits of log.pages(id, Math.max(after, state.seq - MOST_COMMITS), state.seq))
    for (const commit of commits) {
      const passage = passageFor(reader, commit);
      const lines = topics.results
        ? [
            ...defaultsIn(reader, commit).filter(
              (line) => !defaults.has(line) && defaults.add(line),
            ),
            ...passage.lines.flatMap(toldAs),
          ]
        : [];
      const ended = topics.recaps ? recapsIn(reader, commit) : [];
      const { strikes = 0 } = passage;
      // What is undone before it was posted is never posted.
      if (strikes && !told.delete(strikes) && strikes <= after && topics.results)
        lines.push('The narrator takes back a step.');
      if (!lines.length && !ended.length) continue;
      if (commit.at + SETTLE_MS > now) return news(commit.seq - 1, commit.at + SETTLE_MS);
      firstAt = Math.min(firstAt, commit.at);
      told.set(commit.seq, lines);
      for (const number of ended) recaps.add(number);
    }
  return news(state.seq, 0);
}

function textOf(node: Nodes, depth = 0): string {
  if ('value' in node) return node.value;
  if (!('children' in node) || depth > 16) return ' ';
  const holdsBlocks = ['root', 'blockquote', 'list', 'listItem'].includes(node.type);
  return node.children.map((child) => textOf(child, depth + 1)).join(holdsBlocks ? '\n' : '');
}

const PIECES = new RegExp(`.{1,${LINE_LETTERS / 2}}(?:\\s|$)|.{1,${LINE_LETTERS / 2}}`, 'gu');

async function recapPosts(store: Store, visit: Visit, number: number): Promise<string[]> {
  const { story } = await recapOf(store, { ...visit, seat: SHARED_SCREEN }, number);
  const text = textOf(fromMarkdown(story.slice(0, 2 * postsAtOnce * postLetters), READING));
  const lines = (text.match(PIECES) ?? []).map((piece) => inert(piece)).filter(Boolean);
  if (!lines.length) return [];
  const posts = packed([`**Recap of session ${number}**`, ...lines]);
  if (posts.length <= postsAtOnce) return posts;
  return packed([...posts.slice(0, postsAtOnce - 1), '*The rest is in the journal.*']);
}

export async function postsOf(store: Store, visit: Visit, news: News): Promise<string[]> {
  let posts = packed(news.lines);
  if (posts.length > postsAtOnce)
    posts = packed(['*What came before is in the story.*', ...posts.slice(1 - postsAtOnce)]);
  for (const number of news.recaps.slice(-postsAtOnce))
    posts.push(...(await recapPosts(store, visit, number)));
  return posts;
}
