import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { RIPOSTE } from '../../apps/server/src/testing/process.ts';
import { onCore } from './cores.ts';
import { median } from './load.ts';

/** The median of three whole runs of `riposte simulate`, so starting Node and warming up are counted. */
function timeForecast(system: string, launcher: string[] = []): number {
  const example = fileURLToPath(
    new URL(`../../examples/encounter-${system}.json`, import.meta.url),
  );
  const [command = process.execPath, ...args] = [...launcher, process.execPath, RIPOSTE];
  const times = [1, 2, 3].map((seed) => {
    const began = performance.now();
    execFileSync(command, [...args, 'simulate', example, '--runs=2000', `--seed=${seed}`]);
    return performance.now() - began;
  });
  return median(times);
}

const inEverySystem = (launcher?: string[]) => ({
  contests: timeForecast('contests', launcher),
  twinDice: timeForecast('twin-dice', launcher),
  actionMatrix: timeForecast('action-matrix', launcher),
});

/** 2,000 fights of four against six. */
export const measureForecasts = async () => ({
  ms: inEverySystem(),
  oneCoreMs: inEverySystem(onCore(1)),
});
