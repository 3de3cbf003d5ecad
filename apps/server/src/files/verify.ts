import { createHash } from 'node:crypto';
import { Audit, type Finding } from '@riposte/engine/proof';
import * as z from 'zod';
import type { Source } from './parsing.ts';
import { partsOf, wrongPart } from './reading.ts';

/** A file that is wrong throughout must not fill the memory with its faults. */
const MOST_FAULTS = 1000;

const endSchema = z.object({ seq: z.int(), draws: z.int() });

// Only what the audit leans on, since a file that import would refuse is just what needs verifying.
const counted = { number: z.int(), key: z.string().optional(), next: z.string().optional() };
const drawn = { ...counted, dice: z.array(z.int32().positive()), faces: z.array(z.number()) };
const drawSchemas = new Map([
  ['diceDrawn', z.object(drawn)],
  ['rolledInSecret', z.object(drawn)],
  ['diceHidden', z.object(counted)],
] as [string, z.ZodType][]);
const eventSchema = z
  .looseObject({ type: z.string() })
  .refine((event) => drawSchemas.get(event.type)?.safeParse(event).success ?? true);
const commitSchema = z.object({
  id: z.string(),
  seq: z.int(),
  events: z.array(z.tuple([z.any(), eventSchema])),
});

export interface Verification {
  counts: Record<Finding['verdict'], number>;
  faults: string[];
  /** How often the table's secret was replaced, by a copy or a restore. */
  newSecrets: number;
  /** Of every public roll, so that two people can tell whether their exports agree. */
  fingerprint: string;
}

export async function verifyCampaignFile(source: Source): Promise<Verification> {
  const [audit, fingerprint] = [new Audit(), createHash('sha256')];
  const counts = { checked: 0, hidden: 0, entered: 0, older: 0, altered: 0, missing: 0 };
  const faults: string[] = [];
  const fault = (words: string) => {
    if (faults.length <= MOST_FAULTS)
      faults.push(faults.length < MOST_FAULTS ? words : 'Further faults are not listed.');
  };
  const note = (findings: Finding[], where: string) => {
    for (const finding of findings) {
      counts[finding.verdict] += 1;
      if ('fault' in finding) fault(`${finding.fault} (${where})`);
    }
  };

  let [seq, secrets, end] = [0, 0, { seq: 0, draws: 0 }];
  function read(entry: unknown): void {
    const { data: commit } = commitSchema.safeParse(entry);
    if (commit?.seq !== seq + 1) fault(`Move ${seq + 1} is missing or cannot be read.`);
    seq = commit?.seq ?? seq + 1;
    if (!commit) return;
    note(audit.read(commit), `Move ${seq}`);
    for (const [, { type, number, dice, faces, key, next }] of commit.events) {
      if (type === 'diceSealed') secrets += 1;
      if (type === 'diceDrawn' || type === 'diceHidden')
        fingerprint.update(JSON.stringify([commit.id, number, dice, faces, key, next]));
    }
  }

  for await (const part of partsOf(source)) {
    if (part.kind === 'head')
      end = endSchema.safeParse(part.snapshot).data ?? wrongPart('snapshot');
    if (part.kind === 'commits') read(part.item);
    if (part.kind !== 'end') continue;
    if (seq < end.seq) fault(`Move ${seq + 1} is missing or cannot be read.`);
    note(audit.missingUpTo(end.draws), 'At the end');
    if (!part.addsUp) fault('The file has changed since it was exported.');
  }

  return {
    counts,
    faults,
    newSecrets: Math.max(0, secrets - 1),
    fingerprint: fingerprint.digest('hex').slice(0, 32),
  };
}
