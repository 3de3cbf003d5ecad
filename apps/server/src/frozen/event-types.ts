import type { Commit, System } from '@riposte/engine';
// The engine keeps these tables to itself, since nothing but a test needs to list them.
import { evolveCampaign } from '../../../../packages/engine/src/campaign/evolve.ts';
import { evolvePapers } from '../../../../packages/engine/src/campaign/documents.ts';
import { evolveKernel } from '../../../../packages/engine/src/kernel/evolve.ts';
import type { Store } from '../storage/store.ts';

/** The events of the kernel, the campaign and the papers, which any system's table can store. */
export const sharedEventTypes = () =>
  [...[evolveKernel, evolveCampaign, evolvePapers].flatMap(Object.keys), 'secretRestored'].sort();

export const ownEventTypes = ({ evolve, evolveSecret }: System) =>
  [evolve, evolveSecret].flatMap(Object.keys).sort();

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
