import { viewFor } from '@riposte/engine';
import { Api } from '@riposte/protocol';
import sharp from 'sharp';
import { describe, expect, it, vi } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { playOf, upToBids, upToWindow } from '../testing/duel.ts';
import { blobOf, exportOf, forged, markdownOf, pictureFrom } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';
import { verifyCampaignFile } from './verify.ts';

async function imported(home, file) {
  const api = new Api(home);
  return new Person(api, (await api.importCampaign(blobOf(file))).campaign).live();
}

const viewOf = async ({ services }, { campaign, seat }) =>
  viewFor(await services.tables.get({ id: campaign, system: 'contests' }).current(), seat);

onBothDatabases('import', (fresh) => {
  it('plays on from mid-bid on a fresh server, asking for the bids again with the same dice', async () => {
    const { narrator, wren } = await upToBids((await serverWith()).home);
    const picture = await pictureFrom(narrator);
    await narrator.does({ type: 'startScene', title: 'The docks', picture });
    await narrator.does({ type: 'prepareScene', title: 'The vault' });
    await wren.answers('bid', { type: 'sealBid', amount: 7 });
    const file = await exportOf(narrator);
    expect(file).not.toContain('amountSealed');

    const server = await serverWith(await fresh());
    const host = await imported(server.home, file);
    expect((await viewOf(server, host)).documents.narrator.scenes).toMatchObject([
      { title: 'The vault' },
    ]);
    expect(playOf(host).fight.chain).toEqual(playOf(wren).fight.chain);
    expect(await markdownOf(host)).toContain((await markdownOf(narrator)).trim());
    const bytes = async ({ api, campaign }) =>
      (await api.fetch(api.pictureAddress(campaign, picture))).arrayBuffer();
    expect(await bytes(host)).toEqual(await bytes(narrator));

    const back = await playerOf(host, 'Wren', wren.seat);
    await host.does({ type: 'answerSeatClaim', seat: back.seat, accept: true });
    await back.answers('bid', { type: 'sealBid', amount: 1 });
    await host.answers('bid', { type: 'sealBid', amount: 0 });
    expect(playOf(host).fight.chain.contests[0].contester.bid).toBe(1);
  });

  it('leaves nothing behind when storing fails part of the way', async () => {
    const file = await exportOf(await narratorAt((await serverWith()).home));
    const { home, services } = await serverWith(await fresh());
    vi.spyOn(services.store.db, 'transaction').mockImplementationOnce(() => JSON.parse('broken'));
    await expect(new Api(home).importCampaign(blobOf(file))).rejects.toMatchObject({ status: 500 });
    expect(await services.store.db.selectFrom('commits').selectAll().execute()).toEqual([]);
  });
});

describe('a copy', () => {
  it("from a player makes them the narrator, with their own notes and none of the narrator's prep", async () => {
    const server = await serverWith();
    const { narrator, wren } = await upToWindow(server.home);
    await narrator.does({ type: 'prepareScene', title: 'The vault' });
    await wren.does({ type: 'addNote', title: 'Mine', text: '' });
    const host = await imported(server.home, await exportOf(wren));
    const [view, { seat }] = [await viewOf(server, host), host];
    expect([
      view.campaign.narrator,
      view.documents.narrator,
      view.documents[seat].notes.length,
    ]).toEqual([seat, undefined, 1]);
  });

  it('is made by duplicating, asks the open window again, and can itself be exported and imported', async () => {
    const { home } = await serverWith();
    const { narrator } = await upToWindow(home);
    await narrator.answers('window', { type: 'answerWindow', claim: null });
    const copy = await new Person(
      narrator.api,
      (await narrator.api.copyCampaign(narrator.campaign)).campaign,
    ).live();
    expect([copy.view.campaign.name, copy.prompt.kind, narrator.prompt]).toEqual([
      'Salt and Lantern (copy)',
      'window',
      undefined,
    ]);
    expect(playOf(await imported(home, await exportOf(copy))).characters).toEqual(
      playOf(narrator).characters,
    );
  });

  it('is the same, and verifies, after an editor or jq has saved it', async () => {
    const server = await serverWith();
    const { narrator } = await upToBids(server.home);
    await narrator.does({
      type: 'startScene',
      title: 'Île 🎲',
      picture: await pictureFrom(narrator),
    });
    const file = await exportOf(narrator);
    const withKeys = (order) =>
      JSON.stringify(JSON.parse(file), (_, value) =>
        value?.constructor === Object ? Object.fromEntries(order(Object.entries(value))) : value,
      );
    const copyOf = async (text) => {
      const host = await imported(server.home, text);
      const { snapshot, pictures } = JSON.parse(await exportOf(host));
      return [{ ...snapshot, seal: null }, pictures, await verifyCampaignFile(Buffer.from(text))];
    };
    const original = await copyOf(file);
    for (const resaved of [
      `\ufeff${JSON.stringify(JSON.parse(file), null, '\t').replaceAll('\n', '\r\n')}\r\n`,
      withKeys((entries) => entries.sort(([a], [b]) => (a < b ? -1 : 1))),
      withKeys((entries) => entries.reverse()),
      file.replace(
        /[^ -~\n]|\//g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
      ),
    ])
      expect(await copyOf(resaved)).toEqual(original);
  });

  it('is refused with the cause when damaged, newer or something else, and nothing is imported', async () => {
    const { home } = await serverWith();
    const { narrator } = await upToBids(home);
    const file = await exportOf(narrator);
    const cases = [
      ['', /not whole JSON/],
      [file.slice(0, 2000), /cut short/],
      [Buffer.from(`\ufeff${file}`, 'utf16le'), /save it again as UTF-8/],
      ['{"format":"riposte-characters","version":1}', /not a Riposte campaign file/],
      [file.replace(/"version":\d+/, '"version":99'), /newer version/],
      [file.replace(/"version":\d+/, '"version":0'), /"version" part is missing or wrong/],
      [file.replaceAll('Smuggler', 'Pirate'), /changed since it was exported/],
      [forged(file, ({ commits }) => commits.splice(3, 1)), /move 4 is missing/],
      [
        forged(file, ({ commits }) => (commits[3].events[0][1].type = 'explode')),
        /move 4 has an event, "explode", that this game does not store/,
      ],
      [file.replace('"seq":4,', '"seq":4,,'), /not whole JSON \(on line 8\)/],
      [
        file.replace('"seq":4,', `"seq":${'['.repeat(30)}${']'.repeat(30)},`),
        /nested more than 20/,
      ],
      [`${file}}`, /not whole JSON/],
      [file.replace('"commits"', '"moves"'), /"commits" part is missing/],
      [forged(file, ({ snapshot }) => (snapshot.draws = 0)), /snapshot does not match/],
      [
        forged(file, ({ pictures }) => pictures.push({ id: 'abcdefgh', webp: 'PHN2Zy8+' })),
        /not a whole JPEG/,
      ],
    ];
    for (const [content, cause] of cases)
      await expect(narrator.api.importCampaign(blobOf(content))).rejects.toThrow(cause);
    expect((await narrator.api.dashboard()).campaigns).toHaveLength(1);
  });

  it('needs the narrator key where one is set', async () => {
    const file = blobOf(await exportOf(await narratorAt((await serverWith()).home)));
    const api = new Api((await serverWith({ NARRATOR_KEY: 'sésame 開' })).home);
    await expect(api.importCampaign(file)).rejects.toMatchObject({ status: 403 });
    await api.importCampaign(file, 'sésame 開');
  });
});

describe('a picture', () => {
  it('of 12 megapixels taken sideways comes out upright, small and without its metadata', async () => {
    const { api, campaign } = await narratorAt((await serverWith()).home);
    const leftHalf = {
      input: { create: { width: 2000, height: 3000, channels: 3, background: 'red' } },
      left: 0,
      top: 0,
    };
    const photo = await sharp({
      create: { width: 4000, height: 3000, channels: 3, background: 'blue' },
    })
      .composite([leftHalf])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Copyright: 'at home' } })
      .jpeg()
      .toBuffer();
    const { picture } = await api.addPicture(campaign, blobOf(photo));
    const served = sharp(
      await (await api.fetch(api.pictureAddress(campaign, picture))).arrayBuffer(),
    );
    const { width, height, exif, orientation } = await served.metadata();
    expect([width, height, exif, orientation]).toEqual([1200, 1600, undefined, undefined]);
    const [red, , blue] = await served
      .extract({ left: 1100, top: 100, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect([red > 200, blue < 50]).toEqual([true, true]);
  });

  it('is refused if it is not one, is too large, or comes from a player', async () => {
    const narrator = await narratorAt((await serverWith()).home);
    const { api, campaign } = narrator;
    for (const content of [
      'hello',
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    ]) {
      await expect(api.addPicture(campaign, blobOf(content))).rejects.toThrow(/not a whole JPEG/);
    }
    await expect(api.addPicture(campaign, blobOf(new Uint8Array(26 * 2 ** 20)))).rejects.toThrow(
      /limit is 25 MB/,
    );
    await expect(pictureFrom(await playerOf(narrator, 'Wren'))).rejects.toMatchObject({
      status: 403,
    });
  });
});
