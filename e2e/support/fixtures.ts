import { test as base, expect, type Browser } from '@playwright/test';
import { freePort, scratchFolder, ServerProcess } from '../../apps/server/src/testing/process.ts';
import { SIZES } from './inspection.ts';
import { Person } from './person.ts';
import { removeFolder } from '../../apps/server/src/testing/remove-folder.ts';

const PHONE = { viewport: SIZES.phone, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: SIZES.desktop };

const CAMPAIGN = 'Salt and Lantern';

/** From the page, since only the browser knows where lan.test is. */
const call = ({ page }: Person, address: string, body?: object) =>
  page.evaluate(
    async ([address, body]) => {
      const headers = { 'content-type': 'application/json' };
      return (await fetch(address, body ? { method: 'POST', headers, body } : {})).json();
    },
    [address, JSON.stringify(body)],
  );

/** Runs in the page. The narrator's other jobs still reach their workers. */
function dropForecasts() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order, ...rest) {
    if (order?.name !== 'forecast') postMessage.call(this, order, ...rest);
  };
}

/** The people of one test, each in a browser context of their own. */
export class Group {
  readonly people: Person[] = [];
  readonly errors: string[] = [];
  invite = '';
  /** Where else this server is, besides `home`. */
  readonly otherHosts: string[] = [];
  /** Whether those who arrive from now on wait for dice to land. Otherwise results show at once. */
  hasMotion = false;
  /** Whether they get the drawn places, which with no graphics card take much of a test's time. */
  hasPlaces = Boolean(process.env.SCREENSHOTS);
  /** Whether a narrator's forecast follows play, which at a test's pace keeps a core busy. */
  hasForecasts = Boolean(process.env.SCREENSHOTS);

  constructor(
    private readonly browser: Browser,
    public home: string,
    private readonly skipsTheDoor = false,
  ) {}

  async arrive(name: string, isPhone: boolean) {
    const context = await this.browser.newContext({
      ...(isPhone ? PHONE : DESKTOP),
      // The stand-in for a tunnel signs its own certificate.
      ignoreHTTPSErrors: this.otherHosts.length > 0,
      reducedMotion: this.hasMotion ? 'no-preference' : 'reduce',
    });
    const page = await context.newPage();
    if (!this.hasPlaces) {
      const devtools = await context.newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.setBlockedURLs', { urls: ['*/immutable/places/*'] });
    }
    if (!this.hasForecasts) await page.addInitScript(dropForecasts);
    page.on('pageerror', (error) => this.errors.push(`${name}: ${error.stack}`));
    page.on(
      'console',
      (message) =>
        /Content Security Policy/i.test(message.text()) &&
        this.errors.push(`${name}: ${message.text()}`),
    );
    // No request goes to any third party.
    const check = (request: { url(): string }) =>
      [new URL(this.home).host, ...this.otherHosts].includes(
        new URL(request.url().replace(/^blob:/, '')).host,
      ) || this.errors.push(`${name} called ${request.url()}`);
    page.context().on('request', check);
    page.on('websocket', check);
    const person = new Person(page, name, isPhone);
    this.people.push(person);
    return person;
  }

  /** Starts a campaign from the home page. */
  async narrator({ system = 'Contests', isPhone = false } = {}) {
    const narrator = await this.arrive('Narrator', isPhone);
    if (this.skipsTheDoor) {
      const id = system.toLowerCase().replace(' ', '-');
      const campaign = await this.sitDown(narrator, 'campaigns', { name: CAMPAIGN, system: id });
      const { token } = await call(narrator, `${this.home}api/campaigns/${campaign}/invite`);
      this.invite = `${this.home}j/${token}`;
      return narrator;
    }
    await narrator.page.goto(this.home);
    await narrator.press('Start a table');
    await narrator.page.getByRole('radio', { name: system, exact: true }).check();
    await this.create(narrator);
    return narrator;
  }

  /** Gets a seat from a route, and opens its table. */
  private async sitDown(person: Person, route: string, body: object) {
    await person.page.goto(`${this.home}healthz`);
    const { campaign } = await call(person, `${this.home}api/${route}`, body);
    await person.page.goto(`${this.home}t/${campaign}`);
    await expect(person.dock).toBeVisible();
    return campaign;
  }

  /** Finishes the open start dialog, and reads the invite link. */
  async create(narrator: Person) {
    await narrator.fill({ 'Campaign name': CAMPAIGN });
    await narrator.press('Create');
    await narrator.press('Invite');
    this.invite = await narrator.page.getByLabel('Invite link').inputValue();
    await narrator.closeDialog();
  }

  /** Opens the shared screen, from the link that the narrator is given. */
  async television(narrator: Person) {
    await narrator.press('Invite');
    await narrator.press('Shared screen');
    const link = await narrator.dialog.getByLabel(/television/).inputValue();
    await narrator.closeDialog();
    await narrator.closeDialog();
    const tv = await this.arrive('Television', false);
    await tv.page.setViewportSize({ width: 1600, height: 900 });
    await tv.page.goto(link);
    return tv;
  }

  async player(name: string, isPhone = true) {
    const player = await this.arrive(name, isPhone);
    if (this.skipsTheDoor) {
      await this.sitDown(player, `invites/${this.invite.split('/').at(-1)}`, { name });
      return player;
    }
    await player.page.goto(this.invite);
    await player.page.getByLabel('Your name').fill(name);
    await player.press('Join');
    await expect(player.dock).toBeVisible();
    return player;
  }
}

export const test = base.extend<{
  settings: Record<string, string>;
  /** For tests of play: people sit down without going through the home page and the invite. */
  skipsTheDoor: boolean;
  server: ServerProcess;
  group: Group;
}>({
  settings: [{}, { option: true }],
  skipsTheDoor: [false, { option: true }],

  async server({ settings }, use) {
    const DATA_DIR = scratchFolder();
    const server = await new ServerProcess(await freePort(), { DATA_DIR, ...settings }).start();
    await use(server);
    await server.kill();
    await removeFolder(DATA_DIR);
  },

  async group({ browser, server, skipsTheDoor }, use) {
    const group = new Group(browser, `http://lan.test:${server.port}/`, skipsTheDoor);
    await use(group);
    for (const { page } of group.people) await page.context().close();
    expect(group.errors).toEqual([]);
  },
});

export { expect };
