import type { CopyQueue } from './files/copy-queue.ts';
import type { Accounts } from './identity/accounts.ts';
import type { Devices } from './identity/devices.ts';
import type { Identity } from './identity/identity.ts';
import type { SeatKeys } from './identity/seat-keys.ts';
import type { Interfaces } from './lan.ts';
import type { Callers } from './limits/callers.ts';
import type { Guesses } from './limits/guesses.ts';
import type { Rates } from './limits/rates.ts';
import type { Metrics } from './metrics.ts';
import type { Notices } from './notices/notices.ts';
import type { Settings } from './settings.ts';
import type { Sharing } from './sharing/sharing.ts';
import type { TableServices } from './tables/live-table.ts';
import type { Tables } from './tables/tables.ts';

/** What routes and sockets are handed. */
export interface Services extends TableServices {
  settings: Settings;
  identity: Identity;
  accounts: Accounts;
  devices: Devices;
  seatKeys: SeatKeys;
  sharing: Sharing;
  callers: Callers;
  rates: Rates;
  guesses: Guesses;
  copies: CopyQueue;
  tables: Tables;
  metrics: Metrics;
  notices: Notices;
  interfaces(): Interfaces;
}
