// Sitting down and opening the journal, with a usual amount written and with every list at its limit of letters.
import { randomBytes } from 'node:crypto';
import { known, LIMITS } from '@riposte/engine';
import { Api } from '@riposte/protocol';
import { beside } from './aged.ts';
import { FightTable } from './fight-table.ts';
import { medianOf, millisecondsOf } from './load.ts';
import { seatedClient } from './seated.ts';
import { SUBJECTS, withSubject } from './subjects.ts';

async function measureAt(home: string, neighbour: FightTable, count: number) {
  const api = new Api(home);
  const { campaign } = await api.startCampaign({ name: 'Salt', system: 'contests' });
  const writer = await seatedClient(api, campaign);
  const writing = await beside(neighbour, async () => {
    for (let written = 0; written < count; written++) {
      for (const type of ['addEntry', 'addNote', 'giveHandout', 'prepareScene'] as const) {
        const text = randomBytes(LIMITS.passage / 2).toString('hex');
        const outcome = await writer.send({ type, title: `Number ${written}`, text });
        if (!outcome.ok) throw new Error(outcome.message);
      }
    }
  });
  writer.close();
  const sitMs = await medianOf(11, () =>
    millisecondsOf(async () => (await seatedClient(api, campaign)).close()),
  );
  const reader = await seatedClient(api, campaign);
  const snapshotBytes = JSON.stringify(known(reader.seated).view).length;
  const journal = await beside(neighbour, () => reader.open('journal'));
  reader.close();
  return { snapshotBytes, sitMs, journal, writingStallMs: writing.stallMs };
}

async function messageMs(home: string, transport: 'websocket' | 'polling'): Promise<number> {
  const api = new Api(home);
  const { campaign } = await api.startCampaign({ name: 'Salt', system: 'contests' });
  const client = await seatedClient(api, campaign, [transport]);
  const say = () => millisecondsOf(() => client.send({ type: 'say', text: 'Hold on.' }));
  return medianOf(201, say).finally(() => client.close());
}

export function measureSections() {
  return withSubject(SUBJECTS.postgres, async ({ server: { home } }) => {
    const table = await FightTable.open(home, 1);
    const figures = {
      empty: await measureAt(home, table, 0),
      usual: await measureAt(home, table, 50),
      full: await measureAt(home, table, LIMITS.lettersPerList / LIMITS.passage),
      messageMs: {
        websocket: await messageMs(home, 'websocket'),
        polling: await messageMs(home, 'polling'),
      },
    };
    table.close();
    return figures;
  });
}
