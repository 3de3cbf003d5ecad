import type { StoryLine } from '@riposte/engine';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

/** Whether someone else's message has this person's @name. Most have no @, and then nothing is downloaded. */
export async function isNamedIn(table: LiveTable, { text, message }: StoryLine): Promise<boolean> {
  if (message?.seat === table.seat || !/[@＠]/.test(text)) return false;
  const mentions = await import('./mentions.ts').catch(() => undefined);
  return Boolean(mentions?.namesMe(table, text));
}
