import { execFile } from 'node:child_process';
import { expect, it } from 'vitest';
import { sqlite } from './testing/databases.ts';
import { serverWith } from './testing/people.ts';
import { freePort, RIPOSTE } from './testing/process.ts';

const riposte = (env, ...args) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      [RIPOSTE, ...args],
      { env: { HOST: '127.0.0.1', ...sqlite(), ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

it.each([
  [
    'a port in use',
    async () => ({ PORT: String((await serverWith()).port) }),
    /^Port \d+ is in use\./,
  ],
  [
    'a data folder that cannot be made',
    async () => ({ DATA_DIR: `${RIPOSTE}/data` }),
    /^Cannot use the data folder .*Check DATA_DIR/,
  ],
  [
    'an unreachable database',
    async () => ({ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/x` }),
    /^Cannot use the database at 127\.0\.0\.1:\d+\/x: .*ECONNREFUSED/,
  ],
  [
    'a bad setting',
    async () => ({ PUBLIC_URL: 'example.org' }),
    /^PUBLIC_URL must be a full address/,
  ],
])('%s gets one clear line', async (_, env, line) => {
  const { code, stderr } = await riposte(await env());
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
  expect(stderr).not.toContain('hunter2');
});

it('has --help and --version, and refuses anything else', async () => {
  expect((await riposte({}, '--help')).stdout).toContain('DATABASE_URL');
  expect((await riposte({}, '--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(await riposte({}, '--loud')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('riposte --help'),
  });
});
