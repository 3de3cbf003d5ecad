// Which types of event the frozen campaigns hold, and which upgrades they need.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { known, type Commit, type System } from '@riposte/engine';
import { upgradeCommit } from '@riposte/engine/upgrades';
import type { Entry } from '../backup/backup-file.ts';
import { runnableSystems } from '../tables/systems.ts';

/** Holds a folder for each release. */
export const FROZEN = fileURLToPath(new URL('../../frozen', import.meta.url));

export function thaw(release: string, name: string): Buffer {
  const path = join(FROZEN, release, name);
  return existsSync(path) ? readFileSync(path) : brotliDecompressSync(readFileSync(`${path}.br`));
}

/** The commits in a release's backup, as they were stored. */
export function* frozenCommits(release: string) {
  const systems = new Map<unknown, string>();
  for (const line of thaw(release, 'backup.jsonl').toString().split('\n')) {
    if (!line.startsWith('[')) continue;
    const [table, row] = JSON.parse(line) as Entry;
    if (table === 'campaigns') systems.set(row.id, String(row.system));
    if (table !== 'commits') continue;
    const commit = { seq: row.seq, ...JSON.parse(String(row.body)) } as Commit;
    const [campaign, format] = [String(row.campaign_id), Number(row.format)];
    yield { campaign, system: known(systems.get(campaign)), format, commit };
  }
}

export const typesIn = ({ events }: Commit) => events.map(([, { type }]) => type);

const isShared = (type: string) => runnableSystems.every((one) => one.eventSchemas().has(type));

export class Coverage {
  readonly upgrades = new Set<string>();
  private readonly held = new Set<string>();

  /** Starts from every release that has been frozen. */
  constructor() {
    for (const release of readdirSync(FROZEN))
      for (const { system, format, commit } of frozenCommits(release))
        this.add(
          system,
          upgradeCommit(system, format, commit, (name) => this.upgrades.add(name)),
        );
  }

  add(system: string, commit: Commit): void {
    for (const type of typesIn(commit)) this.held.add(`${system} ${type}`).add(type);
  }

  /** Any system's campaign will do for a type that they all share. */
  lacking(system: System): string[] {
    return [...system.eventSchemas().keys()].filter(
      (type) => !this.held.has(isShared(type) ? type : `${system.id} ${type}`),
    );
  }
}
