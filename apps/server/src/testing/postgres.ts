import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import postgres from 'postgres';
import { freePort, scratchFolder } from './process.ts';

const DEBIAN = '/usr/lib/postgresql';

/** The folder that holds Postgres's server, and these programs with it. */
export function binaries(...others: string[]): string | undefined {
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim() ?? '',
    ...(existsSync(DEBIAN)
      ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'))
      : []),
  ];
  return folders.find((folder) =>
    ['initdb', 'pg_ctl', 'postgres', ...others].every((name) => existsSync(join(folder, name))),
  );
}

/** Postgres refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export interface ThrowAwayPostgres {
  url: string;
  folder: string;
  /** Stops it as a crash would. */
  crash(): void;
  start(): void;
  remove(): void;
}

/** A throw-away Postgres on loopback, if its binaries are installed. */
export async function startPostgres(
  settings: string[] = [],
  launcher: string[] = [],
  /** To put in its data folder, by name. */
  files: Record<string, string> = {},
): Promise<ThrowAwayPostgres | undefined> {
  const bin = binaries();
  if (!bin) return undefined;
  const [folder, port, user] = [scratchFolder(), await freePort(), owner()];
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...rest: string[]) => {
    const [command = '', ...args] = [...launcher, join(bin, program), '-D', 'data', ...rest];
    execFileSync(command, args, { cwd: folder, stdio: 'pipe', ...user });
  };
  const options = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    "unix_socket_directories=''",
    ...settings,
  ].map((setting) => `-c ${setting}`);
  const start = () => run('pg_ctl', '-l', 'log', '-o', options.join(' '), '-w', 'start');
  const crash = () => run('pg_ctl', '-m', 'immediate', '-w', 'stop');

  run('initdb', '-U', 'riposte', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, 'data', name), content, { mode: 0o600 });
    if (user) chownSync(join(folder, 'data', name), user.uid, user.gid);
  }
  start();
  return {
    folder,
    url: `postgres://riposte@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}

/** A new database on the server at `url`: empty, or a copy of the one at `original`. */
export async function freshDatabase(
  url: string,
  original?: string,
): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `riposte_test_${randomBytes(6).toString('hex')}`;
  const administer = async (statement: string) => {
    const sql = postgres(url, { max: 1 });
    await sql.unsafe(statement).finally(() => sql.end());
  };
  const template = original ? `template ${new URL(original).pathname.slice(1)}` : '';
  await administer(`create database ${name} ${template}`);
  return {
    url: Object.assign(new URL(url), { pathname: name }).href,
    drop: () => administer(`drop database ${name} with (force)`),
  };
}
