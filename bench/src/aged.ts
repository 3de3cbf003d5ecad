// The same features on a campaign of usual length and on one ten times as long.
import { createWriteStream, openAsBlob, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { known } from '@riposte/engine';
import { scratchFolder, type ServerProcess } from '../../apps/server/src/testing/process.ts';
import { FightTable } from './fight-table.ts';
import { median, medianOf, millisecondsOf } from './load.ts';
import { seatedClient } from './seated.ts';
import { SUBJECTS, withSubject } from './subjects.ts';

export async function playedFor(server: ServerProcess, commits: number): Promise<FightTable> {
  const table = await FightTable.open(server.home, commits);
  await table.play([table.view.campaign.narrator, { type: 'startSession' }]);
  while (table.view.seq < commits) await table.play();
  return table;
}

/** Turn and turn about, so that both meet the same server. */
async function commandCosts(...tables: FightTable[]): Promise<number[]> {
  const costs = tables.map((): number[] => []);
  for (let command = 0; command < 1000; command++) {
    for (const [index, table] of tables.entries())
      costs[index]?.push(await millisecondsOf(() => table.play()));
  }
  return costs.map(median);
}

/** How long a job takes, and the longest that a move at another table waits meanwhile. */
export async function beside(neighbour: FightTable, job: () => Promise<unknown>) {
  let isDone = false;
  let stallMs = 0;
  const timed = millisecondsOf(job).finally(() => (isDone = true));
  while (!isDone) {
    stallMs = Math.max(stallMs, await millisecondsOf(() => neighbour.play()));
    await sleep(5);
  }
  return { ms: await timed, stallMs };
}

async function features(table: FightTable, neighbour: FightTable) {
  const { narrator: api, campaign } = table;
  const download = async (address: string) => (await api.fetch(address)).blob();
  const reader = await seatedClient(api, campaign);
  // Sending a download from memory would stop this process for 120 ms, which would count as a stall.
  const folder = scratchFolder();
  const path = join(folder, 'export.json');
  let imported = '';
  while (!table.view.undoable.length) await table.play();
  const figures = {
    undo: await beside(neighbour, () =>
      table.play([
        table.view.campaign.narrator,
        { type: 'undo', step: known(table.view.undoable.at(-1)) },
      ]),
    ),
    history: await beside(neighbour, () => reader.storyBefore(Math.round(table.view.seq / 2))),
    firstSearch: await beside(neighbour, () => api.search(campaign, 'wren dodges')),
    search: await beside(neighbour, () => api.search(campaign, 'no such words')),
    recap: await beside(neighbour, () => api.recap(campaign, 1)),
    markdown: await beside(neighbour, () => download(api.storyAddress(campaign))),
    export: await beside(neighbour, async () =>
      pipeline(known((await api.fetch(api.exportAddress(campaign))).body), createWriteStream(path)),
    ),
    import: await beside(
      neighbour,
      async () => ({ campaign: imported } = await api.importCampaign(await openAsBlob(path))),
    ),
    unindexedSearch: await beside(neighbour, () => api.search(imported, 'wren dodges')),
    duplicate: await beside(neighbour, () => api.copyCampaign(campaign)),
    fileMb: statSync(path).size / 1e6,
  };
  reader.close();
  rmSync(folder, { recursive: true });
  return figures;
}

/** From nothing in the server's memory to the snapshot and the latest page of the story. */
async function coldJoin(
  server: ServerProcess,
  warmUp: FightTable,
  table: FightTable,
): Promise<number> {
  async function sitDown({ narrator, campaign }: FightTable) {
    const client = await seatedClient(narrator, campaign);
    await client.storyBefore(known(client.seated).view.seq + 1);
    client.close();
  }
  await server.kill();
  await server.start();
  for (let times = 0; times < 5; times++) await sitDown(warmUp);
  return millisecondsOf(() => sitDown(table));
}

export function measureAged(longest: number) {
  return withSubject(SUBJECTS.postgres, async ({ server }) => {
    const [old, usual, young, fresh] = (await Promise.all(
      [longest, longest / 10, 1000, 0].map((commits) => playedFor(server, commits)),
    )) as [FightTable, FightTable, FightTable, FightTable];
    const [oldCommandMs = NaN, newCommandMs = NaN] = await commandCosts(old, fresh);
    const figures = {
      oldCommandMs,
      newCommandMs,
      usual: await features(usual, fresh),
      long: await features(old, fresh),
    };
    for (const table of [old, usual, young, fresh]) table.close();
    return {
      ...figures,
      oldJoinMs: await medianOf(5, () => coldJoin(server, fresh, old)),
      youngJoinMs: await medianOf(5, () => coldJoin(server, fresh, young)),
    };
  });
}
