import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Address, Host } from './address.ts';

const FIELD = /(?<=^|:)(?:\\.|[^:\\])*/g;

/** The one in the address, or else the first that fits in psql's password file. */
export function passwordFor({ parameters }: Address, { name, port }: Host): string {
  const { password, passfile = join(homedir(), '.pgpass'), dbname, user } = parameters;
  if (password !== undefined || !existsSync(passfile)) return password ?? '';
  // As psql does, pass over a file that others can read.
  if (process.platform !== 'win32' && statSync(passfile).mode & 0o077) return '';
  const wanted = [name.startsWith('/') ? 'localhost' : name, String(port), dbname, user];
  const entry = readFileSync(passfile, 'utf8')
    .split(/\r?\n/)
    .map((line) => (line.match(FIELD) ?? []).map((field) => field.replace(/\\(.)/g, '$1')))
    .find((fields) => wanted.every((value, index) => ['*', value].includes(fields[index] ?? '')));
  return entry?.[4] ?? '';
}
