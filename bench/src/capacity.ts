import { FightTable } from './fight-table.ts';
import { atRate, quantile } from './load.ts';
import { SUBJECTS, withSubject } from './subjects.ts';

const STEP = 500;
/** 18,000 sockets, which is near a usual limit on open files. */
const MOST_TABLES = 3000;
const SECONDS = 10;

/** The most tables, in steps of 500, that one core holds with a command every two seconds each and p99 under 50 ms. */
export function measureCapacity() {
  return withSubject(SUBJECTS.postgres, async ({ server }) => {
    const tables: FightTable[] = [];
    const p99MsAt: Record<number, number> = {};
    let held = 0;
    while (held === tables.length && held < MOST_TABLES) {
      while (tables.length < held + STEP)
        tables.push(
          ...(await Promise.all(
            Array.from({ length: 20 }, (_, index) =>
              FightTable.open(server.home, tables.length + index + 1),
            ),
          )),
        );
      await atRate(tables, tables.length / 2, 4);
      const p99 = (p99MsAt[tables.length] = quantile(
        await atRate(tables, tables.length / 2, SECONDS),
        0.99,
      ));
      if (p99 < 50) held = tables.length;
    }
    for (const table of tables) table.close();
    return { tables: held, p99MsAt };
  });
}
