import { setTimeout as sleep } from 'node:timers/promises';
import type { SqliteFile } from './file.ts';
import { rowsOf, valueOf, type Handle } from './library.ts';

/** A megabyte, which keeps a move waiting for a few milliseconds. */
const PAGES_PER_STEP = 256;
const PAUSE_MS = 4;
const READER_PATIENCE_MS = 1000;
const INCREMENTAL = 2;

const numberOf = (file: SqliteFile, pragma: string) =>
  file.read((handle) => Number(valueOf(handle, `pragma ${pragma}`)));

/** A file that was made without incremental vacuuming must be rewritten once before it can shrink. */
export async function makeShrinkable(file: SqliteFile): Promise<void> {
  if ((await numberOf(file, 'auto_vacuum')) === INCREMENTAL) return;
  await file.read((handle) => {
    try {
      // By default the whole new file would be put together in memory.
      handle.exec('pragma temp_store = file; pragma auto_vacuum = incremental; vacuum');
    } finally {
      handle.exec('pragma temp_store = default');
    }
  });
  await file.checkpoint(0);
}

async function shrink(file: SqliteFile): Promise<void> {
  if ((await numberOf(file, 'auto_vacuum')) !== INCREMENTAL) return;
  while (await numberOf(file, 'freelist_count')) {
    await file.write((handle) => handle.exec(`pragma incremental_vacuum(${PAGES_PER_STEP})`));
    await sleep(PAUSE_MS);
  }
}

/**
 * The leaf pages that have anything between their list of cells and the cells, with that zeroed.
 * No other kind of page starts with 0x0a or 0x0d, in a file under 600 GB.
 * The layout is in section 1.6 of https://sqlite.org/fileformat2.html.
 */
function wipedLeaves(handle: Handle, first: number): { pgno: number; page: Buffer }[] {
  const leaves = rowsOf<{ pgno: number; data: ArrayBuffer }>(
    handle,
    `select pgno, data from json_each(?) cross join sqlite_dbpage on pgno = value
     where substr(data, 1, 1) in (x'0a', x'0d')`,
    JSON.stringify(Array.from({ length: PAGES_PER_STEP }, (_, index) => first + index)),
  );
  return leaves.flatMap(({ pgno, data }) => {
    const page = Buffer.from(data);
    const gap = page.subarray(8 + 2 * page.readUInt16BE(3), page.readUInt16BE(5) || page.length);
    if (gap.equals(Buffer.alloc(gap.length))) return [];
    gap.fill(0);
    return [{ pgno, page }];
  });
}

/** secure_delete zeroes a row where it is, but not where it was before SQLite rearranged a page. */
async function wipeGaps(file: SqliteFile): Promise<void> {
  for (let first = 2; first <= (await numberOf(file, 'page_count')); first += PAGES_PER_STEP) {
    if ((await file.read((handle) => wipedLeaves(handle, first))).length)
      await file.write((handle) => {
        const update = handle.prepare('update sqlite_dbpage set data = ? where pgno = ?');
        // Read again, now that nobody else can change them.
        for (const { pgno, page } of wipedLeaves(handle, first)) update.run([page, pgno]);
      });
    await sleep(PAUSE_MS);
  }
}

/** Leaves no trace of deleted rows, in steps between which play goes on. False if a reader keeps some in the log. */
export async function eraseDeleted(file: SqliteFile): Promise<boolean> {
  await shrink(file);
  // Most of it is gone from here on, however long a large file takes to go through.
  await file.checkpoint(0);
  await wipeGaps(file);
  return file.checkpoint(READER_PATIENCE_MS);
}
