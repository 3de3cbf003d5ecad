// Films one exchange of a real fight, on the shared screen and a phone, for the README.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { known, type Command } from '@riposte/engine';
import type { ContestsView } from '@riposte/engine/systems/contests';
import { Api, type TableClient } from '@riposte/protocol';
import sharp from 'sharp';
import { join, newPhone, newTable, withBrowser } from './phone.ts';
import { seatedClient } from './seated.ts';

const FILE = new URL('../../docs/fight.webp', import.meta.url).pathname;
const [HEIGHT, SCREEN_WIDTH, PHONE_WIDTH, GAP] = [480, 853, 270, 12];
const FRAME_MS = 66;

type Frame = { at: number; jpeg: Buffer };

/** Chromium sends a frame whenever the page changes. */
async function record(page: Page): Promise<Frame[]> {
  const frames: Frame[] = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    frames.push({ at: known(metadata.timestamp) * 1000, jpeg: Buffer.from(data, 'base64') });
    devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await devtools.send('Page.startScreencast', { format: 'jpeg', quality: 92 });
  return frames;
}

async function writeFilm(screen: Frame[], phone: Frame[], from: number, to: number) {
  const at = (frames: Frame[], time: number) =>
    known(frames.findLast((frame) => frame.at <= time) ?? frames[0]).jpeg;
  const fitted = (jpeg: Buffer, width: number) =>
    sharp(jpeg).resize(width, HEIGHT).png().toBuffer();
  const size = { width: SCREEN_WIDTH + GAP + PHONE_WIDTH, height: HEIGHT };
  const pictures = [];
  for (let time = from; time < to; time += FRAME_MS) {
    const parts = [
      { input: await fitted(at(screen, time), SCREEN_WIDTH), left: 0, top: 0 },
      { input: await fitted(at(phone, time), PHONE_WIDTH), left: SCREEN_WIDTH + GAP, top: 0 },
    ];
    const ground = sharp({ create: { ...size, channels: 3, background: '#16141a' } });
    pictures.push(await ground.composite(parts).png({ compressionLevel: 1 }).toBuffer());
  }
  await sharp(pictures, { join: { animated: true } })
    .webp({ quality: 62, delay: pictures.map(() => FRAME_MS), loop: 0 })
    .toFile(FILE);
}

async function does(client: TableClient, command: Command & Record<string, unknown>) {
  const outcome = await client.send(command);
  if (!outcome.ok) throw new Error(`${command.type}: ${outcome.message}`);
}

async function setTheScene(narrator: TableClient, api: Api, token: string, campaign: string) {
  const cast = () => Object.values((known(narrator.seated).view as ContestsView).play.characters);
  const ids = (...names: string[]) =>
    names.flatMap((name) => cast().flatMap((one) => (one.name.startsWith(name) ? one.id : [])));
  const friends = [];
  for (const [name, readyMade] of Object.entries({ Bram: 'breaker', Ilse: 'scholar' })) {
    const own = new Api(api.home);
    await own.join(token, { name });
    friends.push(await seatedClient(own, campaign));
    await does(known(friends.at(-1)), { type: 'takeReadyMade', name, readyMade });
  }
  const zones = ['The quay', 'The gangplank', 'The mast'];
  const title = 'Ambush at the docks';
  await does(narrator, { type: 'startScene', title, place: 'harbour-night', zones });
  const attributes = { brawn: 3, agility: 3, wisdom: 3, charm: 2 };
  for (const [name, count] of Object.entries({ Captain: 1, Thug: 3 }))
    await does(narrator, {
      type: 'addNpcs',
      name,
      count,
      attributes,
      weapons: ['w0-longbow'],
      armour: 0,
    });
  await does(narrator, { type: 'moveCharacters', characters: ids('Thug'), zone: zones[1] });
  await does(narrator, { type: 'moveCharacters', characters: ids('Captain'), zone: zones[2] });
  const parties = [
    { name: 'the crew', members: ids('Wren', 'Bram', 'Ilse') },
    { name: 'the smugglers', members: ids('Captain', 'Thug') },
  ];
  const stakes = 'Whoever is routed loses the cargo';
  await does(narrator, { type: 'startContest', kind: 'fight', parties, stakes });
  const [character, target] = ids('Captain', 'Wren');
  await does(narrator, { type: 'setPlace', character, rank: cast().length, hasAction: true });
  return { target, friends };
}

await withBrowser(async (browser, home) => {
  const { api, campaign, link } = await newTable(home);
  const { token, screen: key } = await api.invite(campaign);
  const phone = await join(await newPhone(browser), link);
  const tap = (name: RegExp) => phone.getByRole('button', { name }).tap();
  await tap(/^The Duellist/);
  const narrator = await seatedClient(api, campaign);
  const { target, friends } = await setTheScene(narrator, api, token, campaign);
  const screen = await browser.newPage({ viewport: { width: 1138, height: 640 } });
  await screen.goto(`${home}s/${campaign}-${key}`);
  await sleep(3000);
  await screen.mouse.click(1, 1);

  const answer = (client: TableClient, fields: Command & Record<string, unknown>) => {
    const own = client.prompts.find(
      ({ seat, optional }) => !optional && seat === client.seated?.seat,
    );
    return own && does(client, { ...fields, prompt: own.id });
  };
  const [screenFrames, phoneFrames] = [await record(screen), await record(phone)];
  await sleep(500);
  const from = Date.now();
  const move = { kind: 'attack', weapon: 'w0-longbow' };
  await answer(narrator, { type: 'act', move, target, words: 'Looses an arrow from the mast' });
  const letItHappen = async () => {
    for (const client of [narrator, ...friends])
      if (client.prompts[0]?.kind === 'window')
        await answer(client, { type: 'answerWindow', claim: null });
  };
  await sleep(1600);
  await letItHappen();
  await tap(/^Interrupt/);
  await sleep(900);
  await tap(/^Rapier/);
  await sleep(1000);
  await letItHappen();
  await phone.getByRole('radio', { name: /^5 / }).waitFor();
  await sleep(900);
  await answer(narrator, { type: 'sealBid', amount: 2 });
  await phone.getByRole('radio', { name: /^5 / }).tap();
  await sleep(700);
  await tap(/^Seal 5/);
  await sleep(4200);
  const to = Date.now();
  for (const client of [narrator, ...friends]) client.close();
  await browser.close();
  await writeFilm(screenFrames, phoneFrames, from, to);
});
