import { expect, it, vi } from 'vitest';
import { serverWith } from '../testing/people.ts';
import { Audit } from './audit.ts';

it('reads 100 tables a round in turn, and any that are in doubt', async () => {
  const { db } = (await serverWith()).services.store;
  // None is in the database, so each that is read is found to be deleted.
  const tables = Array.from({ length: 250 }, (_, at) => ({
    id: `table${at}`,
    room: { isEmpty: false, sockets: [] },
    destroy: vi.fn(),
  }));
  const audit = new Audit(db, new Map(tables.map((table) => [table.id, table])), vi.fn());
  async function round() {
    for (const { destroy } of tables) destroy.mockClear();
    audit.run();
    await audit.running;
    return tables.flatMap(({ destroy }, at) => (destroy.mock.calls.length ? at : []));
  }
  const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);

  expect(await round()).toEqual(range(0, 100));
  audit.doubt(tables[7]);
  expect(await round()).toEqual([7, ...range(100, 200)]);
  expect(await round()).toEqual([...range(0, 50), ...range(200, 250)]);
  audit.doubtAll();
  expect(await round()).toEqual(range(0, 250));
});
