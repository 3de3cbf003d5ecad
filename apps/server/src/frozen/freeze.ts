// Plays each system at random and keeps the campaigns as today's version stores them.
import { createWriteStream, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { known, promptsOf } from '@riposte/engine';
import { Chance } from '@riposte/engine/testing';
import { Api } from '@riposte/protocol';
import { backUp } from '../backup/back-up.ts';
import { exportCampaign } from '../files/campaign-file.ts';
import { createServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import { COMMIT_FORMAT } from '../storage/commit-log.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { scratchFolder } from '../testing/process.ts';
import { FROZEN, playOneMove, standingOf } from './playing.ts';

const [FEWEST_COMMITS, MOST_COMMITS] = [24, 50];

type Stop = (table: LiveTable) => boolean;
const asked = ({ system, state }: LiveTable, kind: string) =>
  promptsOf(system, state).filter((prompt) => prompt.kind === kind).length;
const asking = (kind: string) => (table: LiveTable) => asked(table, kind) > 0;
const atRest: Stop = ({ system, state }) => promptsOf(system, state).length === 0;
const oneBidSealed: Stop = (table) =>
  asked(table, 'bid') === 1 &&
  Object.keys((table.state.secrets.server as { seals: object } | undefined)?.seals ?? {}).length ===
    1;

/** The first of each system is also kept as an export. */
const STOPS: Record<string, Record<string, Stop>> = {
  contests: {
    'One bid sealed': oneBidSealed,
    'An open window': asking('window'),
    'At rest': atRest,
  },
  'twin-dice': {
    Declaring: asking('declare'),
    'A waiting roll': asking('roll'),
    'At rest': atRest,
  },
  'action-matrix': { 'A call': asking('call'), 'A turn': asking('turn'), 'At rest': atRest },
};

const DATA_DIR = scratchFolder();
const server = await createServer(readSettings({ PORT: '0', DATA_DIR, RATE_LIMIT_FACTOR: '1000' }));
const api = new Api(`http://127.0.0.1:${await server.listen('127.0.0.1')}/`);
const { store, tables } = server.services;

async function playedUntil(system: string, name: string, stop: Stop): Promise<LiveTable> {
  for (let seed = 1; seed <= 100; seed++) {
    const { campaign: id } = await api.startCampaign({ name, system });
    const [table, chance] = [tables.get({ id, system }), new Chance(seed)];
    for (const [index, name] of ['Wren', 'Bram', 'Ilse'].entries())
      await table.submitOnce({ type: 'takeSeat', seat: `s${index + 1}`, name });
    while (table.state.seq < MOST_COMMITS) {
      await playOneMove(table, chance);
      const { seq, draws, campaign } = table.state;
      if (seq >= FEWEST_COMMITS && draws >= 3 && !campaign.paused && stop(table)) return table;
    }
    await table.destroy();
  }
  throw new Error(`No game of ${system} reached "${name}".`);
}

const folder = join(FROZEN, `format-${COMMIT_FORMAT}`);
mkdirSync(folder, { recursive: true });
const standings: Record<string, ReturnType<typeof standingOf>> = {};
for (const [system, stops] of Object.entries(STOPS)) {
  const played = [];
  for (const [name, stop] of Object.entries(stops)) {
    const table = await playedUntil(system, name, stop);
    standings[table.id] = standingOf(table);
    played.push(table);
  }
  const { id, state, system: rules } = known(played[0]);
  await pipeline(
    exportCampaign(store, { id, state, system: rules, seat: state.campaign.narrator }),
    createWriteStream(join(folder, `${system}.riposte.json`)),
  );
}
await backUp(store.db, join(folder, 'backup.jsonl'));
writeFileSync(join(folder, 'standings.json'), `${JSON.stringify(standings, null, 2)}\n`);
await server.close();
rmSync(DATA_DIR, { recursive: true });
console.log(`Froze ${Object.keys(standings).length} campaigns in ${folder}.`);
