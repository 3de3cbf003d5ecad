import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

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
