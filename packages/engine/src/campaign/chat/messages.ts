// A message that is edited or taken back is the one thing that the log does not keep.
import type { Addressed, Audience, Command, Commit } from '#kernel';
import type { CampaignEvent, DocumentEvent } from '../events.ts';

type Event = CampaignEvent | DocumentEvent;
export type Message = Extract<Event, { type: 'said' | 'whispered' }>;
type Change = Extract<Event, { type: 'messageChanged' | 'whisperChanged' }>;

const isMessage = ([, { type }]: Addressed) => type === 'said' || type === 'whispered';
const isChange = ([, { type }]: Addressed) =>
  type === 'messageChanged' || type === 'whisperChanged';

export const messageIn = (commit?: Commit) =>
  commit?.events.find(isMessage) as [Audience, Message] | undefined;

const NAMING = new Set(['editMessage', 'takeBackMessage', 'starMessage']);

/** The `seq` of the commit that a command needs as `recalled`. */
export function messageNamedBy(command: Command): number | undefined {
  if (!NAMING.has(command.type)) return undefined;
  const { message } = command as { message?: unknown };
  return typeof message === 'number' && message === (message | 0) ? message : undefined;
}

/** An earlier commit as it must be stored once `later` has changed a message: with none of the old words. */
export function rewritten<Stored extends Commit>(earlier: Stored, later: Commit): Stored {
  const change = later.events.find(isChange)?.[1] as Change | undefined;
  if (!change) return earlier;
  const { message, text } = change;
  const events = earlier.events.flatMap((addressed): Addressed[] => {
    const [audience, event] = addressed;
    if (isChange(addressed) && (event as Change).message === message) return [];
    if (!isMessage(addressed) || earlier.seq !== message) return [addressed];
    return text === undefined
      ? []
      : [[audience, { ...(event as Message), text, edited: later.seq }]];
  });
  return { ...earlier, events };
}
