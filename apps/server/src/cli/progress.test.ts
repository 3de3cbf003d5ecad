import { expect, it, onTestFinished, vi } from 'vitest';
import { withProgress } from './progress.ts';

it.each([
  [true, ['Checking… 40%', 'Checking… 40%', '']],
  [false, []],
])(
  'shows progress after a second and clears it, if a terminal is there: %s',
  async (isTTY, lines) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'setTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const terminal = { isTTY, cursorTo: vi.fn(), clearLine: vi.fn(), write: vi.fn() };
    const work = new Promise((resolve) => setTimeout(resolve, 1300, 'done'));
    const result = withProgress('Checking', work, () => 0.4, terminal);
    await vi.advanceTimersByTimeAsync(3000);
    expect([await result, terminal.write.mock.calls.flat()]).toEqual(['done', lines]);
  },
);
