// A backup is lines of JSON: a heading, a line for each row, and a checksum.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { refuse } from '@riposte/engine';
import { FORMAT } from '@riposte/engine/upgrades';
import { readFile } from '@riposte/protocol';
import * as z from 'zod';
import { Checksum } from '../files/campaign-file.ts';
import { migrations } from '../database/migrations.ts';
import type { Schema } from '../database/schema.ts';

const BACKUP_FILE = {
  format: 'riposte-backup',
  version: Object.keys(migrations).length,
} as const;

/** Each table's primary key, parents first. Null leaves the table out. */
export const KEYS: { [Table in keyof Schema]: (keyof Schema[Table] & string)[] | null } = {
  users: ['id'],
  accounts: ['user_id'],
  sessions: ['id'],
  campaigns: ['id'],
  members: ['user_id', 'campaign_id'],
  commits: ['campaign_id', 'seq'],
  charges: ['campaign_id', 'seat'],
  posts: ['campaign_id'],
  pictures: ['campaign_id', 'id'],
  saved: ['user_id', 'id'],
  push_keys: ['id'],
  push_devices: ['session_id'],
  webhooks: ['campaign_id'],
  deliveries: ['campaign_id', 'listener'],
  // These soon expire, and a link that has been used must not come back.
  codes: null,
  links: null,
  // Caches, which are rebuilt from the commits.
  snapshots: null,
  story: null,
  story_progress: null,
  facts: null,
};

export type Row = Record<string, string | number | null>;
export type Entry = [table: keyof Schema, row: Row];

const entrySchema = z.tuple([
  z.enum(Object.keys(KEYS)),
  z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
]);
const endSchema = z.object({ sha256: z.string() });

export async function* backupLines(entries: AsyncIterable<Entry[]>): AsyncGenerator<string> {
  const checksum = new Checksum();
  yield `${JSON.stringify({ ...BACKUP_FILE, made: new Date() })}\n`;
  for await (const page of entries) {
    const lines = page.map((entry) => `${checksum.written(entry)}\n`).join('');
    // JSON allows these two in a string, but some readers end a line at them.
    yield lines.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  }
  yield `${JSON.stringify({ sha256: checksum.digest() })}\n`;
}

const damaged = (cause: string) => refuse(`This backup is damaged: ${cause}.`, 'malformed');

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Whether the file is whole is known only once every entry has been read. */
export async function* entriesIn(path: string): AsyncGenerator<Entry> {
  const [checksum, input] = [new Checksum(), createReadStream(path)];
  let [number, hasHeading, isWhole] = [0, false, false];
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      number += 1;
      if (!line.trim()) continue;
      if (!hasHeading) {
        if (!line.includes(BACKUP_FILE.format)) break;
        readFile(Buffer.from(line), BACKUP_FILE);
        hasHeading = true;
        continue;
      }
      if (isWhole) damaged(`line ${number} comes after its end`);
      const json = jsonOf(line);
      if (entrySchema.safeParse(json).success) {
        const entry = json as Entry;
        if (entry[0] === 'commits' && Number(entry[1].format) > FORMAT)
          refuse('This backup comes from a newer version of Riposte. Update to restore it.');
        checksum.add(entry);
        yield entry;
      } else {
        const end = endSchema.safeParse(json).data ?? damaged(`line ${number} cannot be read`);
        if (end.sha256 !== checksum.digest()) damaged('it has changed since it was made');
        isWhole = true;
      }
    }
  } finally {
    input.destroy();
  }
  if (!hasHeading)
    refuse(
      'This is not a Riposte backup, which is UTF-8 text made by riposte backup. To open an exported campaign, use Import on the home page.',
      'malformed',
    );
  if (!isWhole) damaged('it is cut short');
}
