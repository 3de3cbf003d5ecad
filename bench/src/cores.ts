import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';

/** Pinning and reading another process's CPU time need Linux. Elsewhere the figures come without them. */
export const canPin = spawnSync('taskset', ['-c', '1', 'true']).status === 0;

export const onCore = (core: number) => (canPin ? ['taskset', '-c', String(core)] : []);

export function moveSelfTo(cores: string): void {
  if (canPin) execFileSync('taskset', ['-apc', cores, String(process.pid)]);
}

const TICKS_PER_SECOND = 100;

export function cpuSeconds(pid: number | undefined): number {
  if (!canPin) return NaN;
  const [user = NaN, system = NaN] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(' ')
    .slice(13, 15)
    .map(Number);
  return (user + system) / TICKS_PER_SECOND;
}

/** How long a virtual machine's cores have waited for their host, in seconds each. */
export function stolenSeconds(): number {
  if (!canPin) return NaN;
  const steal = readFileSync('/proc/stat', 'utf8').split(/ +/)[8];
  return Number(steal) / TICKS_PER_SECOND / cpus().length;
}
