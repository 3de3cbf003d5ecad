import { refuse } from '@riposte/engine';
import type { Store } from '../storage/store.ts';
import { STORAGE_FULL } from '../storage/usage.ts';

/** The last of the disk is kept for tables that are already playing. */
export async function checkDisk({ disk }: Store): Promise<void> {
  if (await disk.isLow())
    refuse("The server's disk is nearly full. Tell whoever runs it.", 'limit');
}

/** Before adding a file to a campaign. */
export async function checkRoom(store: Store, campaign: string): Promise<void> {
  await checkDisk(store);
  if ((await store.usage.at(campaign)).isFull) refuse(STORAGE_FULL, 'limit');
}
