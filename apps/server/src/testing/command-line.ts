import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqlite } from './databases.ts';
import { RIPOSTE } from './process.ts';

/** Runs the built program, with a data folder of its own unless `env` names one. */
export const riposte = (env: Record<string, string>, ...args: string[]) =>
  new Promise<{ code: number | string; stdout: string; stderr: string }>((resolve) =>
    execFile(
      process.execPath,
      [RIPOSTE, ...args],
      { env: { HOST: '127.0.0.1', ...sqlite(), ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** A path that lasts for one test. */
export function scratchFile(content?: string | Uint8Array): string {
  const path = join(sqlite().DATA_DIR, 'file');
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
