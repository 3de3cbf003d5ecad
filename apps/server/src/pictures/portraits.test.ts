import { castOf, faceOf } from '@riposte/engine';
import { Api, WIRE_LIMITS } from '@riposte/protocol';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { blobOf, exportOf, markdownOf } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const HYDRA = { emblem: 'hydra', colour: 'moss' };
const attributes = { brawn: 3, agility: 3, wisdom: 3, charm: 3 };
const create = { width: 900, height: 600, channels: 3, background: 'teal' };
const photo = blobOf(await sharp({ create }).jpeg().toBuffer());

const upload = async ({ api, campaign }) => (await api.addPortrait(campaign, photo)).portrait;
const fetched = ({ api, campaign }, portrait) => api.fetch(api.pictureAddress(campaign, portrait));
const statusOf = (person, portrait) =>
  fetched(person, portrait).then(
    ({ status }) => status,
    ({ status }) => status,
  );

async function table() {
  const server = await serverWith();
  const narrator = await narratorAt(server.home);
  const wren = await playerOf(narrator, 'Wren');
  await wren.does({ type: 'takeReadyMade', name: 'Wren', readyMade: 'duellist' });
  const characters = Object.keys(wren.view.play.characters);
  const wear = (portrait) => ({ type: 'chooseFace', characters, face: { ...HYDRA, portrait } });
  return { ...server, narrator, wren, wear };
}

it("a hidden character's emblem and portrait reach nobody until they are revealed", async () => {
  const { home, narrator, wren, wear } = await table();
  const { screen } = await narrator.api.invite(narrator.campaign);
  const api = new Api(home, undefined, screen);
  const tv = await new Person(api, narrator.campaign, home, screen).live();
  await narrator.does({ type: 'startSession' });
  const portrait = await upload(narrator);
  const face = { ...HYDRA, portrait };
  const adding = { type: 'addNpcs', name: 'It', attributes, weapons: [], armour: 0, face };
  await narrator.does({ type: 'holdInReserve', adding });

  expect(await wren.client.send(wear(portrait))).toMatchObject({ ok: false });
  await wren.opens('journal', 'notes', 'prep', 'history');
  await expect.poll(() => tv.view.seq).toBe(narrator.view.seq);
  const latecomer = await playerOf(narrator, 'Pip');
  const received = JSON.stringify([
    [wren, tv, latecomer].map(({ heard, view }) => [heard, view]),
    await exportOf(wren),
    await markdownOf(wren),
    await wren.api.recap(wren.campaign, 1),
    await wren.api.search(wren.campaign, 'It'),
  ]);
  for (const secret of ['hydra', portrait]) expect(received).not.toContain(secret);
  const statuses = () => Promise.all([narrator, wren, tv].map((one) => statusOf(one, portrait)));
  expect(await statuses()).toEqual([200, 404, 404]);

  const [{ id }] = narrator.view.documents.narrator.reserves;
  await narrator.does({ type: 'revealReserve', reserve: id });
  await expect.poll(() => castOf(tv.view.play).at(-1).face).toEqual(face);
  expect(await statuses()).toEqual([200, 200, 200]);
});

it("a player's portrait is small, is charged to them, and survives export and duplicate", async () => {
  const { services, narrator, wren, wear } = await table();
  const other = await playerOf(narrator, 'Pip');
  const portrait = await upload(wren);
  expect([await statusOf(wren, portrait), await statusOf(other, portrait)]).toEqual([200, 404]);
  await wren.does(wear(portrait));
  const webp = Buffer.from(await (await fetched(other, portrait)).arrayBuffer());
  expect(await sharp(webp).metadata()).toMatchObject({ width: 384, height: 384, format: 'webp' });

  const { api, campaign } = narrator;
  for (const copy of [
    await api.importCampaign(blobOf(await exportOf(narrator))),
    await api.copyCampaign(campaign),
  ]) {
    const there = await new Person(api, copy.campaign).live();
    expect(faceOf(there.view.campaign, castOf(there.view.play)[0])).toEqual({ ...HYDRA, portrait });
    expect(Buffer.from(await (await fetched(there, portrait)).arrayBuffer())).toEqual(webp);
  }

  const { usage } = services.store;
  const charged = (await usage.chargesAt(campaign)).get(wren.seat);
  expect(charged).toBeGreaterThanOrEqual(webp.length);
  await usage.charge(campaign, new Map([[wren.seat, WIRE_LIMITS.seatBytes]]));
  await expect(upload(wren)).rejects.toThrow(/Your seat has added/);
});

it('only the newest unused portraits of a seat are kept, beside those in use', async () => {
  const { services, narrator, wren, wear } = await table();
  const [worn, narrators] = [await upload(wren), await upload(narrator)];
  await wren.does(wear(worn));
  const spares = [];
  for (let count = 0; count < WIRE_LIMITS.sparePortraits + 2; count++)
    spares.push(await upload(wren));
  expect(await services.store.pictures.count(wren.campaign)).toBe(WIRE_LIMITS.sparePortraits + 2);
  const asked = [worn, narrators, spares.at(-1), spares[0]];
  expect(await Promise.all(asked.map((one) => statusOf(narrator, one)))).toEqual([
    200, 200, 200, 404,
  ]);
  await expect(wren.api.addPortrait(wren.campaign, blobOf('text'))).rejects.toThrow(/not a whole/);
});
