import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort, scratchFolder } from './process.ts';

export const NGINX = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find(existsSync);

/** nginx on loopback for one test, with the configuration that ships and only its ports changed. Resolves to its address. */
export async function nginxBefore(first: number, second: number): Promise<string> {
  const [folder, port] = [scratchFolder(), await freePort()];
  // Started by root, its workers run as nobody.
  chmodSync(folder, 0o755);
  const site = readFileSync(new URL('../../../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(':3001 ', `:${first} `)
    .replace(':3002 ', `:${second} `);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch.join(' ')}\n${site} }`,
  );
  const nginx = spawn(NGINX ?? '', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  });
  const home = `http://127.0.0.1:${port}/`;
  await expect.poll(async () => (await fetch(`${home}healthz`)).status).toBe(200);
  return home;
}
