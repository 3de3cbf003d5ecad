import type { publicAddress } from '../lan.ts';
import type { TableServices } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';

/** The part of the server that notices use. */
export type NoticeServices = Pick<TableServices, 'store' | 'logger'> &
  Parameters<typeof publicAddress>[0] & { tables: Tables };
