import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { systems } from '@riposte/engine/systems';
import { describe, expect, it, vi } from 'vitest';
import { scratchFolder } from '../testing/process.ts';
import { simulate } from './simulate.ts';

const example = (id) =>
  fileURLToPath(new URL(`../../../../examples/encounter-${id}.json`, import.meta.url));

async function printed(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await simulate(args);
  const [text] = log.mock.lastCall;
  log.mockRestore();
  return text;
}

describe('riposte simulate', () => {
  it.each(systems)('forecasts the $id example, repeatably by seed', async ({ id }) => {
    const run = (seed) => printed(example(id), '--runs', '30', '--seed', seed, '--json');
    const forecast = JSON.parse(await run('5'));
    expect([forecast.runs, forecast.fighters.length]).toEqual([30, 10]);
    expect(JSON.parse(await run('5'))).toEqual(forecast);
    expect(JSON.parse(await run('6')).fighters).not.toEqual(forecast.fighters);
    expect(await printed(example(id), '--runs=5')).toMatch(
      /^The party prevails in [\d.]+% of fights[^]*How it ends\n +\w.*%\n/,
    );
  });

  const contests = JSON.parse(readFileSync(example('contests'), 'utf8'));
  const [wren] = contests.sheets;
  it.each([
    ['{"format":', [], /not whole JSON/],
    [{ ...contests, system: 'chess' }, [], /"system" must be one of/],
    ['{\n"version": 1,\n}', [], /on line 3\)/],
    ['```json\n{\n}\n```', [], /^.*not whole JSON.*$/],
    [{ ...contests, version: '1' }, [], /"version" of this file must be a number/],
    [{ ...contests, sheets: wren }, [], /"sheets" must be a list/],
    [
      { ...contests, sheets: [wren, { ...wren, name: 'Bram', armour: -1 }] },
      [],
      /^Character 2 \(Bram\): Armour must be a whole number/,
    ],
    [{ ...contests, sheets: [{ ...wren, name: null }] }, [], /^Character 1: The name must be text/],
    [{ ...contests, sheets: new Array(41).fill(wren) }, [], /Up to 40 characters/],
    [contests, ['--runs', '1e9'], /--runs must be a whole number from 1 to 100000/],
  ])('refuses bad input %# with the cause', async (file, args, cause) => {
    const path = join(scratchFolder(), 'encounter.json');
    writeFileSync(path, typeof file === 'string' ? file : JSON.stringify(file));
    await expect(simulate([path, ...args])).rejects.toMatchObject({
      message: expect.stringMatching(cause),
    });
  });
});
