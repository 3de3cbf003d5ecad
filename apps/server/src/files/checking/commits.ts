// Whether a commit in a file has the shape that the rules take for granted.
import { AUTOPILOT, fits, id, LIMITS, parse, type Commit, type System } from '@riposte/engine';
import { commandId } from '@riposte/protocol';
import * as z from 'zod';
import type { StoredCommit } from '../../storage/commit-log.ts';
import { COPY_LIMITS } from '../limits.ts';
import { checkCount, damaged } from '../reading.ts';
import { hasSafeValues } from './values.ts';

/** The autopilot shares its answers with its teammates, as a seat does. */
const seats = z.array(z.union([id, z.literal(AUTOPILOT)])).max(2 * LIMITS.seats);
const audience = z.union([z.enum(['everyone', 'narrator']), seats]);
const commitSchema = z.strictObject({
  id: commandId,
  at: z.int().min(0).max(8e15),
  seq: z.int(),
  events: z.array(z.tuple([audience, z.object({ type: z.string() })])),
  undo: z.enum(['step', 'stop']).optional(),
});

/** As it was written, in any format. */
export function commitAt(seq: number, item: unknown): StoredCommit {
  const commit = item as StoredCommit;
  if (!fits(commitSchema, commit) || commit.seq !== seq || !hasSafeValues(commit))
    damaged(`move ${seq} is missing or cannot be read`);
  checkCount(commit.events.length, COPY_LIMITS.eventsPerCommit, 'events in one move');
  return commit;
}

const isPrivate = ({ evolveDocuments, evolveSecret }: System, type: string) =>
  type in evolveDocuments || type in evolveSecret || type === 'secretsReopened';

function problemWith(schema: z.ZodType, event: object): string | undefined {
  if (fits(schema, event)) return undefined;
  try {
    parse(schema, event);
  } catch (refusal) {
    return (refusal as Error).message.replace(/\.$/, '');
  }
}

/** For a commit in today's format. */
export function checkEvents(system: System, { seq, events }: Commit): void {
  for (const [to, event] of events) {
    const { type } = event;
    const wrong = (how: string) =>
      damaged(`move ${seq} has an event, "${type.slice(0, 40)}", ${how}`);
    const schema = system.eventSchemas().get(type) ?? wrong('that this game does not store');
    const problem = problemWith(schema, event);
    if (problem) wrong(`that is malformed (${problem})`);
    if (isPrivate(system, type) === (to === 'everyone'))
      wrong(to === 'everyone' ? 'that must be private' : 'that must be for everyone');
  }
}
