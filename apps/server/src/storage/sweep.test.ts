import { Api } from '@riposte/protocol';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { pictureFrom } from '../testing/files.ts';
import { narratorAt, playerOf, serverWith } from '../testing/people.ts';

const DAY = 24 * 3_600_000;

onBothDatabases('the sweep', (fresh) => {
  const idsIn = async ({ store }, table) =>
    (await store.db.selectFrom(table).select('id').execute()).map(({ id }) => id).sort();

  it('takes guests who have nothing, then expired sign-ins and their guests, and never an account or a campaign', async () => {
    const { home, services } = await serverWith(await fresh());
    const narrator = await narratorAt(home);
    const [wren, visitor, ada] = [await playerOf(narrator, 'Wren'), new Api(home), new Api(home)];
    await visitor.startPractice();
    await ada.openAccount({ name: 'Ada', password: 'correct horse' });
    await narrator.api.issueCode(narrator.campaign);
    await wren.api.seatLink(wren.campaign);
    const users = (...apis) =>
      Promise.all(apis.map(({ cookie }) => services.identity.userOf({ cookie }))).then((ids) =>
        ids.sort(),
      );
    const [everyone, keepers, accounts] = [
      await users(narrator.api, wren.api, visitor, ada),
      await users(narrator.api, wren.api, ada),
      await users(ada),
    ];

    await services.tables.sweep(Date.now() + DAY / 2);
    expect(await idsIn(services, 'users')).toEqual(everyone);
    for (const table of ['codes', 'links'])
      expect(await services.store.db.selectFrom(table).selectAll().execute()).toEqual([]);
    await services.tables.sweep(Date.now() + 2 * DAY);
    expect(await idsIn(services, 'users')).toEqual(keepers);
    await services.tables.sweep(Date.now() + 401 * DAY);
    expect([await idsIn(services, 'users'), await idsIn(services, 'sessions')]).toEqual([
      accounts,
      [],
    ]);
    expect(await idsIn(services, 'campaigns')).toEqual([narrator.campaign]);
  });

  it('takes pictures over a day old that nothing uses, with no further upload', async () => {
    const { home, services } = await serverWith(await fresh());
    const narrator = await narratorAt(home);
    const pictures = [];
    for (let count = 0; count < 4; count++) pictures.push(await pictureFrom(narrator));
    const [shown, prepared, handed] = pictures;
    await narrator.does({ type: 'startScene', title: 'The docks', picture: shown });
    await narrator.does({ type: 'endScene' });
    await narrator.does({ type: 'prepareScene', title: 'The vault', picture: prepared });
    await narrator.does({ type: 'giveHandout', title: 'A map', picture: handed });

    await services.tables.sweep(Date.now() + DAY / 2);
    expect(await idsIn(services, 'pictures')).toEqual(pictures.toSorted());
    await services.tables.sweep(Date.now() + 2 * DAY);
    expect(await idsIn(services, 'pictures')).toEqual([shown, prepared, handed].sort());
  });
});

it('a campaign goes on taking pictures after 200 scenes', async () => {
  const narrator = await narratorAt((await serverWith({ RATE_LIMIT_FACTOR: '100' })).home);
  for (let scene = 0; scene < 201; scene++)
    await narrator.does({
      type: 'startScene',
      title: 'A scene',
      picture: await pictureFrom(narrator),
    });
  expect(narrator.view.campaign.scenePictures).toHaveLength(201);
});
