import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { connect as connectTls, TLSSocket } from 'node:tls';
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { binaries, startPostgres } from '../../testing/postgres.ts';
import { scratchFolder } from '../../testing/process.ts';
import { reportSkipped } from '../../testing/skipping.ts';
import { readAddress } from './address.ts';
import { Connection } from './connection.ts';

const IS_ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
const PASSWORD = 'p@ss:w/rd+é';
const programs = binaries('psql');
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());
const read = (name) => readFileSync(join(folder, name), 'utf8');

function certify(name, subject, ...more) {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'.split(' ');
  const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`];
  execFileSync('openssl', ['req', '-x509', ...key, ...files, '-subj', `/CN=${subject}`, ...more], {
    cwd: folder,
    stdio: 'pipe',
  });
}

async function postgresWithTls() {
  if (!programs || spawnSync('openssl', ['version']).status !== 0)
    return reportSkipped('tests of Postgres addresses', 'Install PostgreSQL and OpenSSL.');
  const signed = ['-CA', 'ca.crt', '-CAkey', 'ca.key'];
  certify('ca', 'Our authority');
  certify('other', 'Another authority');
  certify('server', 'db', ...signed, '-sha384', '-addext', 'subjectAltName=DNS:localhost');
  certify('client', 'carded', ...signed);
  writeFileSync(
    join(folder, 'passwords'),
    `other:*:*:*:no\n*:*:postgres:wren:${PASSWORD.replace(':', '\\:')}\n`,
    { mode: 0o600 },
  );
  const postgres = await startPostgres(
    ['ssl=on', 'ssl_ca_file=ca.crt', 'unix_socket_directories=.'],
    [],
    {
      ...Object.fromEntries(
        ['ca.crt', 'server.crt', 'server.key'].map((name) => [name, read(name)]),
      ),
      'pg_hba.conf': `
      local all riposte trust
      host all riposte 127.0.0.1/32 trust
      host all wren 127.0.0.1/32 scram-sha-256
      hostssl all carded 127.0.0.1/32 cert
      hostssl all careful 127.0.0.1/32 trust
      hostnossl all careless 127.0.0.1/32 trust\n`,
    },
  );
  const roles = ['carded', 'careful', 'careless'].map((name) => `create user ${name};`).join('');
  await psql(postgres.url, {}, `${roles} create user wren password '${PASSWORD}'`);
  return postgres;
}

const psql = (url, env, query) =>
  new Promise((resolve) =>
    execFile(
      join(programs, 'psql'),
      [url, '-XwAtc', query],
      { env: { HOME: folder, ...env } },
      (error, stdout) => resolve(error ? 'refused' : { t: 'encrypted', f: 'plain' }[stdout.trim()]),
    ),
  );

async function ours(url, env = {}, query = IS_ENCRYPTED) {
  vi.stubEnv('HOME', folder);
  const connection = await Connection.open(readAddress(url, env), new AbortController().signal);
  const [row] = await connection.query(query).finally(() => connection.close());
  return 'ssl' in row ? (row.ssl ? 'encrypted' : 'plain') : row;
}

/** Listens on loopback in front of Postgres, and answers a request for TLS by itself. */
async function inFront(onTlsRequest) {
  const server = createServer((near) => {
    near.on('error', () => {}).once('data', () => onTlsRequest(near));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

const postgres = await postgresWithTls();

describe.skipIf(!postgres)('a Postgres address', () => {
  afterAll(() => postgres.remove());
  const port = postgres && new URL(postgres.url).port;
  const filled = (text) =>
    text
      .replaceAll('PORT', port)
      .replace('SECRET', encodeURIComponent(PASSWORD))
      .replace('SOCKETS', encodeURIComponent(join(postgres.folder, 'data')))
      .replaceAll('FILES', folder);
  const urlOf = (text) => `postgres://${filled(text)}`;
  const envOf = (env) =>
    Object.fromEntries(Object.entries(env).map(([name, value]) => [name, filled(value)]));
  const [BY_IP, BY_NAME] = ['127.0.0.1:PORT/postgres', 'localhost:PORT/postgres'];

  it.each([
    [`riposte@${BY_IP}`, {}, 'encrypted'],
    [`riposte@${BY_IP}?sslmode=disable`, { PGSSLMODE: 'require' }, 'plain'],
    [`riposte@${BY_IP}?sslmode=allow`, {}, 'plain'],
    [`careful@${BY_IP}?sslmode=allow`, {}, 'encrypted'],
    [`careless@${BY_IP}`, {}, 'plain'],
    [`careless@${BY_IP}`, { PGSSLMODE: 'require' }, /pg_hba/],
    [`riposte@${BY_IP}`, { PGSSLMODE: 'require' }, 'encrypted'],
    [`riposte@${BY_IP}?sslmode=required`, {}, /sslmode must be/],
    [`riposte@${BY_IP}?sslmod=require`, {}, /sslmod/],
    [`riposte@${BY_IP}?sslmode=require&sslrootcert=FILES/other.crt`, {}, /certificate/],
    [`riposte@${BY_IP}?sslmode=verify-ca&sslrootcert=FILES/ca.crt`, {}, 'encrypted'],
    [`riposte@${BY_IP}?sslmode=verify-ca`, {}, /certificate/],
    [`riposte@${BY_IP}?sslmode=verify-full&sslrootcert=FILES/ca.crt`, {}, /does not match/],
    [`riposte@${BY_NAME}?sslmode=verify-full&sslrootcert=FILES/ca.crt`, {}, 'encrypted'],
    [
      `riposte@${BY_NAME}?hostaddr=127.0.0.1`,
      { PGSSLMODE: 'verify-full', PGSSLROOTCERT: 'FILES/ca.crt' },
      'encrypted',
    ],
    [
      `riposte@${BY_NAME}`,
      { PGSSLMODE: 'verify-full', PGSSLROOTCERT: 'FILES/other.crt' },
      /certificate/,
    ],
    [`riposte@${BY_NAME}?sslmode=verify-full&sslrootcert=system`, {}, /certificate/],
    [`carded@${BY_IP}?sslcert=FILES/client.crt&sslkey=FILES/client.key`, {}, 'encrypted'],
    [`carded@${BY_IP}`, {}, /client certificate/],
    [`wren:SECRET@${BY_IP}`, {}, 'encrypted'],
    [`wren@${BY_IP}`, { PGPASSFILE: 'FILES/passwords' }, 'encrypted'],
    [`wren:wrong@${BY_IP}`, {}, /password authentication failed/],
    [`wren:SECRET@${BY_IP}?sslmode=require&channel_binding=require`, {}, 'encrypted'],
    [`wren:wrong@${BY_IP}?channel_binding=require`, {}, /password authentication failed/],
    [`wren:SECRET@${BY_IP}?sslmode=disable&channel_binding=require`, {}, /channel binding/],
    [`riposte@${BY_IP}`, { PGCHANNELBINDING: 'require' }, /channel binding/],
    [`riposte@${BY_IP}?gssencmode=require`, {}, /gssencmode/],
    ['/postgres?host=SOCKETS&port=PORT&user=riposte', {}, 'plain'],
    ['riposte@SOCKETS:PORT/postgres?sslmode=require', {}, 'plain'],
    [
      '',
      { PGHOST: '127.0.0.1', PGPORT: 'PORT', PGUSER: 'riposte', PGDATABASE: 'postgres' },
      'encrypted',
    ],
    [
      `riposte@%2Fnowhere:PORT,${BY_IP}?target_session_attrs=read-write&keepalives=1`,
      {},
      'encrypted',
    ],
    [
      `riposte@${BY_IP}?target_session_attrs=read-write&options=-cdefault_transaction_read_only%3Don`,
      {},
      /read-only/,
    ],
  ])('%s with %j does as psql does: %s', async (text, variables, outcome) => {
    const [url, env] = [urlOf(text), envOf(variables)];
    const isRefused = outcome instanceof RegExp;
    expect(await psql(url, env, IS_ENCRYPTED)).toBe(isRefused ? 'refused' : outcome);
    if (isRefused) await expect(ours(url, env)).rejects.toThrow(outcome);
    else expect(await ours(url, env)).toBe(outcome);
  });

  it.each([
    ['ssl=true', /certificate/],
    ['sslrootcert=FILES/other.crt', /certificate/],
    ['sslmode=require&sslrootcert=FILES/mistyped.crt', /ENOENT/],
    ['requirepeer=postgres', /requirepeer is not supported/],
  ])('with %s is refused, where psql would go on unchecked', async (query, cause) => {
    await expect(ours(urlOf(`riposte@${BY_IP}?${query}`))).rejects.toThrow(cause);
  });

  it('passes on settings for the session', async () => {
    const url = urlOf(`riposte@${BY_IP}?search_path=tables&options=-c%20work_mem%3D5MB`);
    const query =
      "select current_setting('search_path') as path, current_setting('work_mem') as memory";
    expect(await ours(url, {}, query)).toEqual({ path: 'tables', memory: '5MB' });
  });

  it.each([
    { PGSSLMODE: 'require' },
    { PGSSLMODE: 'verify-full' },
    { PGSSLROOTCERT: 'FILES/ca.crt' },
  ])('with %j sends nothing to a server that has no TLS', async (env) => {
    const sent = [];
    const front = await inFront((near) => near.on('data', (bytes) => sent.push(bytes)).write('N'));
    await expect(ours(`postgres://riposte@127.0.0.1:${front}/`, envOf(env))).rejects.toThrow(
      'encryption is required',
    );
    expect(sent).toEqual([]);
  });

  it('with channel binding notices a proxy that opens the encryption', async () => {
    const front = await inFront(async (near) => {
      const far = connect(Number(port), '127.0.0.1');
      far.write(Buffer.from('0000000804d2162f', 'hex'));
      await once(far, 'data');
      near.write('S');
      const inner = new TLSSocket(near, {
        isServer: true,
        key: read('other.key'),
        cert: read('other.crt'),
      });
      const outer = connectTls({ socket: far, rejectUnauthorized: false });
      for (const [from, to] of [
        [inner, outer],
        [outer, inner],
      ])
        from.on('error', () => {}).pipe(to);
    });
    const url = urlOf(`wren:SECRET@127.0.0.1:${front}/postgres?sslmode=require`);
    expect(await ours(url)).toBe('encrypted');
    await expect(ours(`${url}&channel_binding=require`)).rejects.toThrow(/channel binding/);
  });
});
