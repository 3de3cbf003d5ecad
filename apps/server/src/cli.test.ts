import { Api } from '@riposte/protocol';
import { expect, it } from 'vitest';
import { riposte, scratchFile } from './testing/command-line.ts';
import { onBothDatabases, sqlite } from './testing/databases.ts';
import { narratorAt, Person, serverWith } from './testing/people.ts';
import { freePort, RIPOSTE } from './testing/process.ts';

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
    'a password with a slash in it',
    async () => ({ DATABASE_URL: 'postgres://localhost:1/hunter2@127.0.0.1/x' }),
    /^Cannot use the database in DATABASE_URL: .*%2F/,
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

onBothDatabases('where libsql has no binary', (fresh) => {
  it('only SQLite is refused, in one line', async () => {
    const storage = await fresh();
    const script = scratchFile(`
      const Module = require('node:module'), load = Module._load;
      Module._load = (name, ...rest) => load(name.replace(/^@libsql.*/, '@libsql/none'), ...rest);`);
    const { stderr } = await riposte(
      { ...storage, NODE_OPTIONS: `--require ${script}` },
      'recover',
    );
    expect(stderr).toMatch(
      storage.DATABASE_URL
        ? /^There is no campaign.*\n$/
        : /^SQLite cannot be loaded.*DATABASE_URL.*\n$/,
    );
  });
});

it('has --help and --version, and refuses anything else', async () => {
  expect((await riposte({}, '--help')).stdout).toContain('DATABASE_URL');
  expect((await riposte({}, '--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(await riposte({}, '--loud')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('riposte --help'),
  });
});

it('riposte roll reads faces rolled by hand, and rolls by itself', async () => {
  expect(
    JSON.parse((await riposte({}, 'roll', '4d6kh3', '--faces', '3,1,4,2', '--json')).stdout).total,
  ).toBe(9);
  expect((await riposte({}, 'roll', '2dF', '+', '1', 'luck', '--faces=-1, 1')).stdout).toBe(
    'luck: 2dF + 1 → [-1, 1] + 1 = 1\n',
  );
  expect((await riposte({}, 'roll', '1D20')).stdout).toMatch(/^1d20 → \[(\d+)\] = \1\n$/);
});

it.each([
  [['banana'], /Expected dice/],
  [['2d6', '--faces', '3'], /Too few faces/],
  [['2d6', '--faces', '3,4,5'], /Too many faces/],
  [['2d6', '--faces', '3,7'], /cannot show 7/],
])('riposte roll %j fails with the reason', async (args, reason) => {
  expect(await riposte({}, 'roll', ...args)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
});

it('riposte recover gives a locked-out narrator their seat, while the server runs', async () => {
  const storage = sqlite();
  const { home } = await serverWith(storage);
  const { campaign } = await narratorAt(home);
  expect(await riposte(storage, 'recover', 'pepper')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no campaign named'),
  });
  const [, token] = /Salt and Lantern\n.*\/d\/(\w+)/.exec(
    (await riposte(storage, 'recover')).stdout,
  );
  const api = new Api(home);
  await api.takeSeat(token);
  await (await new Person(api, campaign).live()).does({ type: 'startSession' });
});
