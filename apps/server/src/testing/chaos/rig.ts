import type { SeededRandom } from '@riposte/engine/testing';
import type { StorageSettings } from '../../database/open.ts';
import type { ServerProcess } from '../process.ts';

/** Servers on one database, and the ways in which that kind can go wrong. */
export interface Rig {
  servers: ServerProcess[];
  storage: StorageSettings;
  /** How often each has happened. */
  faults: Record<string, number>;
  /** Does some harm, which includes killing one server and starting it again. */
  strike(round: number, chance: SeededRandom): Promise<void>;
  close(): void | Promise<void>;
}
