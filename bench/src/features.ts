// Features whose cost does not depend on a campaign's length, at a usual size and at ten times that.
import { Api } from '@riposte/protocol';
import sharp from 'sharp';
import { beside } from './aged.ts';
import { FightTable } from './fight-table.ts';
import { medianOf, millisecondsOf } from './load.ts';
import { READY_MADE } from './ready-made.ts';
import { seatedClient } from './seated.ts';
import { SUBJECTS, withSubject } from './subjects.ts';

const typicalMs = (work: () => Promise<unknown>, times = 21) =>
  medianOf(times, () => millisecondsOf(work));

async function dashboardMs(home: string, campaigns: number): Promise<number> {
  const api = new Api(home);
  for (let made = 0; made < campaigns; made++)
    await api.startCampaign({ name: `Campaign ${made}`, system: 'contests' });
  return typicalMs(api.dashboard);
}

async function joinMs({ narrator, campaign }: FightTable): Promise<number> {
  const { token } = await narrator.invite(campaign);
  return typicalMs(async () => {
    const api = new Api(narrator.home);
    await api.invitation(token);
    await api.join(token, { name: 'Wren' });
    (await seatedClient(api, campaign)).close();
  }, 11);
}

async function picture(table: FightTable, width: number, height: number) {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const photo = await sharp({ create: { width, height, channels: 3, background: 'grey', noise } })
    .jpeg()
    .toBuffer();
  return beside(table, () =>
    table.narrator.addPicture(table.campaign, new Blob([new Uint8Array(photo)])),
  );
}

async function commandMs(home: string, moreFoes: number[]): Promise<number> {
  const table = await FightTable.open(home, 1);
  const { attributes, weapons, armour } = READY_MADE.duellist;
  for (const count of moreFoes)
    await table.play([
      table.view.campaign.narrator,
      { type: 'addNpcs', name: 'Guard', count, attributes, weapons, armour },
    ]);
  return typicalMs(() => table.play(), 2000).finally(() => table.close());
}

export function measureFeatures() {
  return withSubject(SUBJECTS.postgres, async ({ server }) => {
    const { home } = server;
    const table = await FightTable.open(home, 1);
    const oddsMs = (dice: number) =>
      typicalMs(
        () =>
          new Api(home).odds({
            system: 'action-matrix',
            roll: 'check',
            pool: Array(dice).fill(20),
            disadvantage: true,
            threshold: 4,
          }),
        101,
      );
    await commandMs(home, []);
    // The first picture also loads the library.
    await picture(table, 100, 100);
    const figures = {
      commandMs: { of8: await commandMs(home, []), of40: await commandMs(home, [16, 16]) },
      dashboardMs: { of20: await dashboardMs(home, 20), of200: await dashboardMs(home, 200) },
      oddsMs: { of2: await oddsMs(2), of20: await oddsMs(20) },
      picture: { small: await picture(table, 1265, 950), large: await picture(table, 4000, 3000) },
    };
    table.close();
    return {
      ...figures,
      joinMs: await joinMs(table),
      startMs: await medianOf(3, () =>
        server.kill().then(() => millisecondsOf(() => server.start())),
      ),
    };
  });
}
