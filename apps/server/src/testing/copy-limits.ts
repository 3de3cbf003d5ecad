import { onTestFinished, vi } from 'vitest';
import { COPY_LIMITS } from '../files/limits.ts';

/** Another value for one test. A worker does not see it. */
export function withLimit(name: keyof typeof COPY_LIMITS, value: number) {
  const limit = vi.spyOn(COPY_LIMITS, name, 'get').mockReturnValue(value as never);
  onTestFinished(() => limit.mockRestore());
  return limit;
}
