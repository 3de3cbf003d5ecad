import { onTestFinished, vi } from 'vitest';
import { COPY_LIMITS } from '../files/limits.ts';

/** Another value for one test. A worker does not see it. */
export function withLimit(
  name: string,
  value: number,
  limits: Record<string, number> = COPY_LIMITS,
) {
  const limit = vi.spyOn(limits, name, 'get').mockReturnValue(value);
  onTestFinished(() => limit.mockRestore());
  return limit;
}
