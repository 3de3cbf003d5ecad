import type { Commit } from '@riposte/engine';
import type { Store } from '../storage/store.ts';

export const typesIn = ({ events }: Commit) => events.map(([, { type }]) => type);

/** Those in the log of any campaign, or of any campaign of one system. */
export async function storedEventTypes(store: Store, system?: string): Promise<Set<string>> {
  const types: string[] = [];
  for (const campaign of await store.campaigns.all()) {
    if (system && campaign.system !== system) continue;
    for await (const commits of store.log.pages(campaign.id, 0))
      types.push(...commits.flatMap(typesIn));
  }
  return new Set(types);
}
