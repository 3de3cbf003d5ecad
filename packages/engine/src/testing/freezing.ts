import { afterAll, beforeAll, vi } from 'vitest';
import { Table } from '../kernel/table.ts';

export function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A system with a `draft` has its events recorded uncopied, so a rule that edits one afterwards must fail. */
export function freezeEventsAsWritten(): void {
  const { announce, confide } = Table.prototype;
  beforeAll(() => {
    vi.spyOn(Table.prototype, 'announce').mockImplementation(function (this: Table, event) {
      announce.call(this, frozen(event));
    });
    vi.spyOn(Table.prototype, 'confide').mockImplementation(function (this: Table, to, event) {
      confide.call(this, to, frozen(event));
    });
  });
  afterAll(() => void vi.restoreAllMocks());
}
