import { known } from '@riposte/engine';
import type { Database } from './schema.ts';

/** The place where the data lies, as opposed to what it says. */
export interface Disk {
  /** Makes what was just deleted unreadable, and gives its space back. Long work goes on afterwards. */
  erase(): Promise<void>;
  /** Whether what is left should be kept for the moves of tables that are already playing. */
  isLow(): Promise<boolean>;
  /** Whether moves are about to fail for lack of room, or just have. */
  isFull(): Promise<boolean>;
  /** A name that is the same after a restart, and differs for a copy. */
  place(): Promise<string>;
  /** Whether the database lacks writes that were made in this place. */
  isBehind(): Promise<boolean>;
  /** From now on, keeps what `isBehind` needs to know. */
  countWrites(): Promise<void>;
}

/** A small write can still fit where a move did not, so one that failed counts for this long. */
export const FULL_FOR_MS = 10_000;

const disks = new WeakMap<Database, Disk>();

export const setDisk = (db: Database, disk: Disk) => void disks.set(db, disk);
export const diskOf = (db: Database): Disk => known(disks.get(db));
