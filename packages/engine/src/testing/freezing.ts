import { afterAll, beforeAll } from 'vitest';
import { WorkingTable } from '../kernel/table.ts';

export function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Events are recorded uncopied, so a rule that edits one afterwards must fail. */
export function freezeEventsAsWritten(): void {
  const { prototype } = WorkingTable;
  const { announce, confide } = prototype;
  // Not spies, which would keep every table that they were called on.
  beforeAll(() => {
    prototype.announce = function (event) {
      announce.call(this, frozen(event));
    };
    prototype.confide = function (to, event) {
      confide.call(this, to, frozen(event));
    };
  });
  afterAll(() => void Object.assign(prototype, { announce, confide }));
}
