import { afterAll, beforeAll, vi } from 'vitest';
import { WorkingTable } from '../kernel/table.ts';

export function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Events are recorded uncopied, so a rule that edits one afterwards must fail. */
export function freezeEventsAsWritten(): void {
  const { announce, confide } = WorkingTable.prototype;
  beforeAll(() => {
    vi.spyOn(WorkingTable.prototype, 'announce').mockImplementation(function (
      this: WorkingTable,
      event,
    ) {
      announce.call(this, frozen(event));
    });
    vi.spyOn(WorkingTable.prototype, 'confide').mockImplementation(function (
      this: WorkingTable,
      to,
      event,
    ) {
      confide.call(this, to, frozen(event));
    });
  });
  afterAll(() => void vi.restoreAllMocks());
}
