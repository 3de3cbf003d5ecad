// Someone who taps whatever their screen offers.
import { expect } from '@playwright/test';
import type { Person } from '../support/person.ts';
import { listOffered, notePresses, reach } from './in-page.ts';
import type { WatchedTable } from './watched-table.ts';

/** What leaves the page, or starts a clock that would make a run differ from the last. */
const NEVER = /^(Print|Export|Import|Download|Copy|Share$)|Time to interrupt/i;
/** All else in that dialog takes someone out of play. */
const IN_A_SEATS_DIALOG = 'Make them the narrator';

export class Tapper {
  seat = '';
  /** The latest commit that the page has been sent. */
  private seq = 0;
  private fetching = 0;
  private socket;

  constructor(readonly person: Person) {}

  get page() {
    return this.person.page;
  }

  /** Stands between the page and the server from now on. */
  async begin() {
    const { page } = this;
    page.on('request', () => this.fetching++);
    for (const end of ['requestfinished', 'requestfailed']) page.on(end, () => this.fetching--);
    await page.addInitScript(notePresses);
    await page.routeWebSocket(/socket/, (socket) => {
      this.socket = socket;
      socket.connectToServer().onMessage((frame) => {
        socket.send(frame);
        const [name, first, second] = /^42\[/.test(frame) ? JSON.parse(frame.slice(2)) : [];
        if (name === 'snapshot') [this.seat, this.seq] = [first.seat, first.view.seq];
        if (name === 'commit') this.seq = second;
      });
    });
    await this.reload();
  }

  async reload() {
    this.seq = 0;
    await this.page.reload();
    this.fetching = 0;
  }

  async cutConnection() {
    this.seq = 0;
    await this.socket.close();
  }

  /** What is on offer, once the page has caught up with the table. */
  async look(table: WatchedTable) {
    let screen;
    await expect
      .poll(
        async () => {
          const isLevel = () =>
            table.isAtRest && this.seq === table.state.seq && this.fetching <= 0;
          if (!isLevel()) return false;
          screen = await this.page.evaluate(listOffered);
          return screen.isReady && isLevel();
        },
        { intervals: [5], message: `${this.person.name}'s screen catches up` },
      )
      .toBe(true);
    const isSeats = screen.controls.some(({ label }) => label === IN_A_SEATS_DIALOG);
    const controls = screen.controls.filter(({ label, group = '' }) =>
      isSeats ? label === 'Close' : !NEVER.test(label) && !NEVER.test(group),
    );
    return { dialog: screen.dialog, controls };
  }

  /** Resolves to whether the page had all the taps within the time of a double tap. */
  async tap({ index, label }, times = 1, pauseMs = 0) {
    const { x, y, cover, isGone } = await this.page.evaluate(reach, index);
    if (isGone) return true;
    expect(cover, `what covers "${label}"`).toBeUndefined();
    const once = () =>
      this.person.isPhone ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
    await once();
    if (times === 1) return true;
    await this.page.waitForTimeout(pauseMs);
    // Any later, it could arrive as a tap of its own, and the run would take another course.
    if (await this.page.evaluate(() => performance.now() - window.presses.at(-1) > 180))
      return true;
    await once();
    return this.page.evaluate(() => window.presses.at(-1) - window.presses.at(-2) < 300);
  }
}
