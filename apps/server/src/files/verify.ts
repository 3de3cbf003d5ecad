import { createHash } from 'node:crypto';
import { refuse } from '@riposte/engine';
import { Audit, type Finding } from '@riposte/engine/proof';
import { readFile } from '@riposte/protocol';
import { z } from 'zod';
import { CAMPAIGN_FILE, Checksum } from './campaign-file.ts';

const fileSchema = z.object({
  about: z.unknown(),
  snapshot: z.looseObject({ seq: z.int(), draws: z.int() }),
  commits: z.array(z.unknown()),
  pictures: z.array(z.unknown()).default([]),
  sha256: z.unknown().optional(),
});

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

function addUpTo(sha256: unknown, parts: unknown[]): boolean {
  const checksum = new Checksum();
  try {
    for (const part of parts) checksum.add(part);
  } catch {
    // A part is absent, or nested deeper than any that was ever exported.
    return false;
  }
  return checksum.digest() === sha256;
}

export function verifyCampaignFile(bytes: Uint8Array): Verification {
  const raw = readFile(bytes, CAMPAIGN_FILE);
  const { data: file, error } = fileSchema.safeParse(raw);
  if (!file)
    refuse(
      `This file is damaged: its "${String(error.issues[0]?.path[0])}" part is missing or wrong.`,
      'malformed',
    );

  const [audit, fingerprint] = [new Audit(), createHash('sha256')];
  const counts = { checked: 0, hidden: 0, entered: 0, older: 0, altered: 0, missing: 0 };
  const faults: string[] = [];
  const note = (findings: Finding[], where: string) => {
    for (const finding of findings) {
      counts[finding.verdict] += 1;
      if ('fault' in finding) faults.push(`${finding.fault} (${where})`);
    }
  };

  let [seq, secrets] = [0, 0];
  for (const entry of file.commits) {
    const { data: commit } = commitSchema.safeParse(entry);
    if (commit?.seq !== seq + 1) faults.push(`Move ${seq + 1} is missing or cannot be read.`);
    seq = commit?.seq ?? seq + 1;
    if (!commit) continue;
    note(audit.read(commit), `Move ${seq}`);
    for (const [, { type, number, dice, faces, key, next }] of commit.events) {
      if (type === 'diceSealed') secrets += 1;
      if (type === 'diceDrawn' || type === 'diceHidden')
        fingerprint.update(JSON.stringify([commit.id, number, dice, faces, key, next]));
    }
  }
  if (seq < file.snapshot.seq) faults.push(`Move ${seq + 1} is missing or cannot be read.`);
  note(audit.missingUpTo(file.snapshot.draws), 'At the end');

  const parts = [file.about, raw.snapshot, ...file.commits, ...file.pictures];
  if (!addUpTo(file.sha256, parts)) faults.push('The file has changed since it was exported.');

  return {
    counts,
    faults,
    newSecrets: Math.max(0, secrets - 1),
    fingerprint: fingerprint.digest('hex').slice(0, 32),
  };
}
