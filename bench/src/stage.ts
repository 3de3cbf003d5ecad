// A fight on two phones, with a backdrop, zones and twelve faces.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { known, type SeatId } from '@riposte/engine';
import { SeededRandom } from '@riposte/engine/testing';
import { Api, type TableClient } from '@riposte/protocol';
import { contestsGame } from './games/contests.ts';
import type { Move } from './games/game.ts';
import { medianOf, quantile } from './load.ts';
import {
  join,
  newPhone,
  newTable,
  nextTap,
  paintOf,
  scriptsOf,
  slowCpu,
  slowLine,
  tapPlainly,
  withBrowser,
} from './phone.ts';
import { READY_MADE } from './ready-made.ts';
import { seatedClient } from './seated.ts';

const FOES = ['Captain', 'Wolf', 'Thug', 'Witch', 'Guard', 'Rat', 'Ghost', 'Archer', 'Ogre', 'Spy'];
const SHOW = '[data-show]';

async function skipShow(page: Page): Promise<void> {
  while (await page.locator(SHOW).count()) await page.keyboard.press('Shift');
}

/** Every move but a reveal's last bid is made by a headless client in the same seat. */
class Fight {
  readonly phones = new Map<SeatId, Page>();
  private readonly clients = new Map<SeatId, TableClient>();
  private readonly game = contestsGame(new SeededRandom(1));

  private constructor(private readonly narrator: TableClient) {
    this.clients.set(known(narrator.seated).seat, narrator);
  }

  static async open(pages: Page[], home: string): Promise<Fight> {
    const { api, campaign, link } = await newTable(home);
    const fight = new Fight(await seatedClient(api, campaign));
    for (const [index, page] of pages.entries()) {
      await join(page, link, `Player ${index + 1}`);
      await page.getByRole('button', { name: /^The Bulwark/ }).tap();
      const cookies = await page.context().cookies();
      const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
      const client = await seatedClient(new Api(home, cookie), campaign);
      fight.clients.set(known(client.seated).seat, client);
      fight.phones.set(known(client.seated).seat, page);
    }
    const { attributes, weapons, armour } = READY_MADE.bulwark;
    for (const command of [
      { type: 'startScene', title: 'The docks', place: 'harbour-night', zones: ['Quay', 'Deck'] },
      ...FOES.map((name) => ({ type: 'addNpcs', name, attributes, weapons, armour })),
      { type: 'setWindowSeconds', seconds: 300 },
    ])
      await fight.play([fight.view.campaign.narrator, command] as Move);
    return fight;
  }

  private get view() {
    return known(this.narrator.seated).view;
  }

  private async play([seat, command]: Move): Promise<void> {
    const outcome = await known(this.clients.get(seat)).send(command);
    if (!outcome.ok) throw new Error(`The benchmark made an illegal move: ${outcome.message}`);
    while (this.view.seq < outcome.seq) await sleep(1);
  }

  /** Plays on until only a phone's bid is missing, and resolves to that phone and the other. */
  async upToLastBid(): Promise<[bidding: Page, watching: Page]> {
    for (;;) {
      const bids = this.narrator.prompts.filter(({ kind }) => kind === 'bid');
      const foes = bids.find(({ seat }) => !this.phones.has(seat));
      const bidding = bids[0] && !foes && this.phones.get(bids[0].seat);
      if (bidding)
        return [bidding, known([...this.phones.values()].find((page) => page !== bidding))];
      await this.play(
        foes
          ? [foes.seat, { type: 'sealBid', prompt: foes.id, amount: 0 }]
          : this.game.nextMove(this.view),
      );
    }
  }

  /** Seals the last bid on its phone, with `watch` already running. */
  async reveal<Seen>(
    watch: (bidding: Page, watching: Page) => Promise<Seen>,
    slowed?: 'bidding' | 'watching',
  ): Promise<Seen> {
    const [bidding, watching] = await this.upToLastBid();
    const { seq } = this.view;
    await sleep(100);
    await Promise.all([bidding, watching].map(skipShow));
    await bidding.getByRole('radio', { name: /^0 / }).tap();
    const speedUp = slowed && (await slowCpu({ bidding, watching }[slowed]));
    await sleep(500);
    const seen = watch(bidding, watching);
    await sleep(100);
    await tapPlainly(bidding.getByRole('button', { name: /^Seal 0/ }));
    await seen;
    await speedUp?.();
    while (this.view.seq === seq) await sleep(1);
    return seen;
  }

  close(): void {
    for (const client of this.clients.values()) client.close();
  }
}

/** From a tap on one page until something is painted on another, or on the same. */
async function tapUntil(tapping: Page, watching: Page, selector: string, from?: 'pointerdown') {
  const [tapped, painted] = await Promise.all([
    nextTap(tapping, from),
    paintOf(watching, { selector }),
  ]);
  return painted - tapped;
}

/** The length of each frame from the start of the next show until half a second after it has landed. */
const framesOfShow = (page: Page) =>
  page.evaluate(async (selector) => {
    const frames = [];
    let end = Infinity;
    for (let last = performance.now(); last < end;) {
      const now = await new Promise<number>(requestAnimationFrame);
      const phase = document.querySelector<HTMLElement>(selector)?.dataset.show;
      if (phase || frames.length) frames.push(now - last);
      if (frames.length && phase !== 'air') end = Math.min(end, now + 500);
      last = now;
    }
    return frames;
  }, SHOW);

/** From opening a table that the phone has seen before until its bid can be tapped. */
async function returnMs(page: Page): Promise<number> {
  const address = page.url();
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'commit' });
  const usable = await page.waitForFunction(
    () => document.querySelector('input[name=bid]') && performance.now(),
  );
  return Number(await usable.jsonValue());
}

async function timesOver<Seen>(times: number, once: (turn: number) => Promise<Seen>) {
  const seen: Seen[] = [];
  while (seen.length < times) seen.push(await once(seen.length));
  return seen;
}

async function measure(browser: Browser, home: string) {
  const pages = [await newPhone(browser), await newPhone(browser)];
  const scriptsKb = scriptsOf(known(pages[0]));
  const fight = await Fight.open(pages, home);
  const taps = await timesOver(60, () =>
    fight.reveal((bidding, watching) => tapUntil(bidding, watching, SHOW)),
  );
  const fightScriptKb = await scriptsKb();

  const frames = await timesOver(10, (turn) =>
    fight.reveal(
      (...phones) => framesOfShow(known(phones[turn % 2])),
      turn % 2 ? 'watching' : 'bidding',
    ),
  );

  const lines = await Promise.all(pages.map(slowLine));
  const ownTapMs = (selector: string, from?: 'pointerdown') =>
    medianOf(7, () => fight.reveal((own) => tapUntil(own, own, selector, from), 'bidding'));
  const feedbackMs = await ownTapMs('button[data-pressed]', 'pointerdown');
  const busyMs = await ownTapMs('button[aria-busy]');
  const [bidding] = await fight.upToLastBid();
  await slowCpu(bidding);
  const backMs = await medianOf(5, () => returnMs(bidding));
  fight.close();
  for (const close of lines) close();
  return {
    tapP50Ms: quantile(taps, 0.5),
    tapP95Ms: quantile(taps, 0.95),
    revealFrameP50Ms: quantile(frames.flat(), 0.5),
    revealFrameP95Ms: quantile(frames.flat(), 0.95),
    feedbackMs,
    busyMs,
    returnMs: backMs,
    fightScriptKb,
  };
}

export const measureStage = () => withBrowser(measure);
