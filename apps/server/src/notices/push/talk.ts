// The whispers and messages that someone should hear of, as long as they still matter.
import { addresseesAt, castOf, clipped, documentsOf, mentionedIn } from '@riposte/engine';
import { listed, messageIn } from '@riposte/engine';
import { NOTICE_LIMITS } from '@riposte/protocol';
import type { SeatedDevice } from '../../storage/notices/push-devices.ts';
import type { Store } from '../../storage/store.ts';
import type { Visit } from '../listener.ts';

const QUOTED_LETTERS = 200;

export interface Talk {
  lines: string[];
  /** When the first of it was said. */
  at: number;
}

/** What is new to a device after one commit. It is read now, so what was taken back is not there. */
export async function talkFor(
  { log }: Store,
  { id, state }: Visit,
  { seat, since }: SeatedDevice,
  after: number,
): Promise<Talk | undefined> {
  const sealed = documentsOf(state, seat).sealed.filter(({ seq }) => seq > after);
  const sent = sealed.length
    ? await log.at(
        id,
        sealed.map(({ seq }) => seq),
      )
    : [];
  const notes = sealed.flatMap((note) => {
    const at = sent.find(({ seq }) => seq === note.seq)?.at ?? 0;
    return at >= since ? { ...note, at } : [];
  });

  const addressees = addresseesAt(state.campaign, castOf(state.play));
  const namesThem = (text: string) =>
    /[@＠]/.test(text) && mentionedIn(text, addressees).includes(seat);
  let mentions: { from: string; text: string; at: number }[] = [];
  const from = Math.max(after, state.seq - NOTICE_LIMITS.mentionCommits);
  for await (const commits of log.pages(id, from, state.seq))
    for (const commit of commits) {
      const [, message] = messageIn(commit) ?? [];
      if (message?.type !== 'said' || commit.at < since) continue;
      // Whoever has spoken since has read it.
      if (message.seat === seat) mentions = [];
      else if (namesThem(message.text))
        mentions.push({ from: message.name, text: message.text, at: commit.at });
    }

  // A whisper stays sealed: a lock screen can be read by whoever sits beside it.
  const whisperers = [...new Set(notes.flatMap(({ from, handout }) => (handout ? [] : from)))];
  const lines = whisperers.length ? [`A whisper for you, from ${listed(whisperers)}.`] : [];
  if (notes.some(({ handout }) => handout)) lines.push('A handout for you, from the narrator.');
  const last = mentions.at(-1);
  const more = mentions.length > 1 ? ` (and ${mentions.length - 1} more)` : '';
  if (last)
    lines.push(`${last.from}: ${clipped(last.text.replace(/\s+/g, ' '), QUOTED_LETTERS)}${more}`);
  if (lines.length) return { lines, at: Math.min(...[...notes, ...mentions].map(({ at }) => at)) };
}
