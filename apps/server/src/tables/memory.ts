import { getHeapStatistics } from 'node:v8';
import { WIRE_LIMITS } from '@riposte/protocol';

export const SHORT_OF_MEMORY = 'The server has no room for another large campaign just now.';

interface Sized {
  readonly size: number;
  readonly isIdle: boolean;
}

/** Large tables share a part of the heap, so that no number of them can end the process. Small ones are never refused. */
export class Memory<Table extends Sized = Sized> {
  /** Text takes up to twice its size, and saving a snapshot as much again. */
  budget = getHeapStatistics().heap_size_limit / 8;
  private readonly large = new Set<Table>();

  constructor(private readonly drop: (table: Table) => void) {}

  /** Whether a table of this size may be loaded, or grow. It drops idle ones to make room. */
  hasRoomFor(table: Table): boolean {
    if (table.size < WIRE_LIMITS.largeTableBytes) return true;
    const others = [...this.large].filter((other) => other !== table);
    let total = others.reduce((sum, { size }) => sum + size, 0);
    for (const other of others) {
      if (total + table.size <= this.budget || !other.isIdle) continue;
      total -= other.size;
      this.drop(other);
    }
    this.large.add(table);
    // One table always fits, since its own limits bound it.
    return total === 0 || total + table.size <= this.budget;
  }

  forget(table: Table): void {
    this.large.delete(table);
  }
}
