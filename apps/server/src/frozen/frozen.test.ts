import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { join } from 'node:path';
import { systems } from '@riposte/engine/systems';
import { Chance } from '@riposte/engine/testing';
import { Api } from '@riposte/protocol';
import { describe, expect, it } from 'vitest';
import { checkBackup, restoreInto } from '../backup/restore.ts';
import { exportCampaign } from '../files/campaign-file.ts';
import { verifyCampaignFile } from '../files/verify.ts';
import { storyAsMarkdown } from '../story/markdown.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { blobOf } from '../testing/files.ts';
import { serverWith } from '../testing/people.ts';
import { FROZEN, playOneMove, standingOf } from './playing.ts';

const MOVES = 25;

async function playsOn({ store }, table) {
  const [chance, { seq }] = [new Chance(1), await table.current()];
  for (let tries = 0; table.state.seq < seq + MOVES && tries < 20 * MOVES; tries++)
    expect((await playOneMove(table, chance)).problem?.code).not.toBe('broken');
  expect(table.state.seq).toBeGreaterThanOrEqual(seq + MOVES);

  const { id, system, state } = table;
  const vantage = { id, system, state, seat: state.campaign.narrator };
  expect(await text(storyAsMarkdown(store, vantage))).not.toMatch(/undefined|NaN|\[object/);
  let file = '';
  for await (const piece of exportCampaign(store, vantage)) file += piece;
  const { faults, counts } = verifyCampaignFile(Buffer.from(file));
  expect([faults, counts.checked > 0]).toEqual([[], true]);
}

describe.each(readdirSync(FROZEN))('campaigns frozen in %s', (format) => {
  const pathOf = (name) => join(FROZEN, format, name);
  const standings = JSON.parse(readFileSync(pathOf('standings.json'), 'utf8'));

  onBothDatabases('restored', (fresh) => {
    it('stand where they stopped, and play on', async () => {
      const [{ services }, backup] = [await serverWith(await fresh()), pathOf('backup.jsonl')];
      await restoreInto(services.store.db, backup, await checkBackup(backup));
      const campaigns = await services.store.campaigns.all();
      expect(campaigns.map(({ id }) => id).sort()).toEqual(Object.keys(standings).sort());
      for (const campaign of campaigns) {
        const table = services.tables.get(campaign);
        await table.current();
        expect(standingOf(table), campaign.name).toEqual(standings[campaign.id]);
        await playsOn(services, table);
      }
    });
  });

  const exports = readdirSync(join(FROZEN, format)).filter((name) =>
    name.endsWith('.riposte.json'),
  );
  it.each(exports)('imported from %s play on', async (name) => {
    const { home, services } = await serverWith();
    await new Api(home).importCampaign(blobOf(readFileSync(pathOf(name))));
    await playsOn(services, services.tables.get((await services.store.campaigns.all())[0]));
  });
});

it('every system has been frozen', () => {
  const names = readdirSync(FROZEN).flatMap((format) => readdirSync(join(FROZEN, format)));
  for (const { id } of systems) expect(names).toContain(`${id}.riposte.json`);
});
