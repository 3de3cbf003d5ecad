// Discord's side of a webhook: its JSON, its sizes and its Markdown.
import { clipped } from '@riposte/engine';
import { NOTICE_LIMITS } from '@riposte/protocol';
import type { Answer, Outgoing } from '../outgoing.ts';

const SUPPRESS_EMBEDS = 4;
const ZERO_WIDTH = '\u200b';
/** Escaping can double a text, and a line must still fit in a post. */
export const LINE_LETTERS = 900;

/** Text as one line that cannot format, link or ping. */
export function inert(text: string, most = LINE_LETTERS): string {
  const line = text
    .replace(/[\u202a-\u202e\u2066-\u2069\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return (
    clipped(line, most)
      .replace(/[\\*_~`|<>#[\]]|:(?=\S)|^[-+]|(?<=^\d+)\./g, '\\$&')
      // A backslash stops neither a mention nor an invite such as discord.gg/name.
      .replace(/@|\.(?=[a-z]+\/)/gi, `$&${ZERO_WIDTH}`)
  );
}

/** Whole lines, in as few posts as hold them. */
export function packed(lines: string[]): string[] {
  const posts: string[] = [];
  for (const line of lines) {
    const longer = `${posts.at(-1)}\n${line}`;
    if (posts.length && longer.length <= NOTICE_LIMITS.postLetters)
      posts[posts.length - 1] = longer;
    else posts.push(line);
  }
  return posts;
}

/** Each reader sees it in their own time zone. */
export const timestamp = (time: number) => `<t:${Math.floor(time / 1000)}:f>`;

export function postTo(outgoing: Outgoing, address: string, content: string): Promise<Answer> {
  const url = new URL(address);
  // Otherwise Discord answers before it has saved the message, and reports no failure to.
  if (/^\/api\/(v\d+\/)?webhooks\//.test(url.pathname)) url.searchParams.set('wait', 'true');
  const message = { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
  const body = Buffer.from(JSON.stringify(message));
  return outgoing.post(url.href, { 'content-type': 'application/json' }, body);
}
