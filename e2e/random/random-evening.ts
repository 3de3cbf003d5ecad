// Seeded play by people who do not know what they are doing, on screens that must not let them go wrong.
import { expect } from '@playwright/test';
import { SeededRandom } from '@riposte/engine/testing';
import { fillBeside, pickOption } from './in-page.ts';
import type { Tapper } from './tapper.ts';
import type { WatchedTable } from './watched-table.ts';

const MESSAGES = [
  'Onward',
  '/roll 2d6+1',
  '/me bows',
  '/w Narrator psst',
  '/gmroll d20',
  '@Wren look',
];
const STARTS_A_FIGHT = /^Start a (contest|combat|fight)/;
const STEPS_BETWEEN_MISHAPS = 20;
/** Someone who has tapped this often in one prompt has no way to answer it. */
const MOST_TAPS_IN_A_PROMPT = 60;

export class RandomEvening {
  /** What was done, for reading after a failure. */
  readonly steps: string[] = [];
  private readonly chance: SeededRandom;
  private readonly timesTapped = new Map<string, number>();
  /** The forms in which someone has chosen something since they were last sent. */
  private readonly changedForms = new Set<string>();
  /** Whoever has a dialog open goes on with it, mostly. */
  private busy?: Tapper;

  constructor(
    seed: number,
    private readonly table: WatchedTable,
    private readonly tappers: Tapper[],
  ) {
    this.chance = new SeededRandom(seed);
  }

  async step(number: number) {
    const { chance, table, tappers } = this;
    const asked = tappers.filter(({ seat }) =>
      table.awaited.some((prompt) => prompt.seat === seat),
    );
    const playsOn = !chance.oneIn(3);
    const tapper =
      this.busy && !chance.oneIn(8)
        ? this.busy
        : chance.pick(playsOn && asked.length ? asked : [tappers[0], ...tappers]);
    const mishap = number % STEPS_BETWEEN_MISHAPS ? null : chance.pick(['reload', 'cut']);
    if (mishap === 'reload') {
      this.note(tapper, 'reloads');
      await tapper.reload();
    }
    const screen = await tapper.look(table);
    if (!screen.dialog) this.expectWayOn(tapper, screen.controls);
    if (screen.dialog && chance.oneIn(12)) {
      this.note(tapper, 'presses Escape');
      return tapper.page.keyboard.press('Escape');
    }
    await this.use(tapper, screen, this.choose(screen, playsOn), mishap === 'cut');
  }

  private note({ person }: Tapper, what: string) {
    this.steps.push(`${this.table.state.seq} ${person.name} ${what}`);
  }

  private count(what: string) {
    return this.timesTapped.set(what, (this.timesTapped.get(what) ?? 0) + 1).get(what);
  }

  private expectWayOn({ seat, person }: Tapper, controls) {
    const { awaited, state } = this.table;
    const offers = (fits, what) =>
      expect(controls.some(fits), `${person.name} is offered ${what}`).toBe(true);
    if (awaited.some((prompt) => prompt.seat === seat))
      return offers(({ inDock, inToolbar }) => inDock && !inToolbar, 'an answer');
    if (seat !== state.campaign.narrator) return;
    if (state.campaign.paused) return offers(({ label }) => label === 'Resume', 'a way to resume');
    const seats = this.tappers.map(({ seat }) => seat);
    for (const prompt of awaited) expect(seats, `who is ${prompt.doing}`).toContain(prompt.seat);
    if (!awaited.length)
      offers(({ inDock, inToolbar }) => inDock && !inToolbar, 'something to start');
  }

  /** Leans towards what moves play on, and then towards what has been tried least. */
  private choose({ dialog, controls }, playsOn: boolean) {
    const { chance } = this;
    const leanings = [
      ({ label }) => /^Resume/.test(label),
      ({ submits }) => dialog && submits && chance.oneIn(3),
      ({ label }) => !this.table.state.play.fight && STARTS_A_FIGHT.test(label) && chance.oneIn(3),
      ({ inDock, inToolbar }) => playsOn && inDock && !inToolbar,
      () => true,
    ];
    const pool = leanings.map((fits) => controls.filter(fits)).find(({ length }) => length);
    const tried = ({ label }) => this.timesTapped.get(`${dialog} ${label}`) ?? 0;
    const [one, other] = [chance.pick(pool), chance.pick(pool)];
    return tried(one) <= tried(other) ? one : other;
  }

  private async use(tapper: Tapper, { dialog }, control, isCut: boolean) {
    const { chance, table } = this;
    const { index, label, options, submits, inPrompt, repeats } = control;
    const times = chance.oneIn(6) ? 2 : 1;
    const number = this.count(`${dialog} ${label}`);
    this.note(
      tapper,
      `taps "${label}"${dialog ? ` in "${dialog}"` : ''}${times > 1 ? ' twice' : ''}`,
    );
    const prompt = inPrompt && table.awaited.find(({ seat }) => seat === tapper.seat);
    if (prompt)
      expect(this.count(prompt.id), `taps ${prompt.doing}`).toBeLessThan(MOST_TAPS_IN_A_PROMPT);

    const words = { name: `Ash ${number}`, message: chance.pick(MESSAGES) };
    if (submits || inPrompt) await tapper.page.evaluate(fillBeside, [index, words]);
    const before = table.sent.length;
    let isOneTap = true;
    if (options) await tapper.page.evaluate(pickOption, [index, chance.between(0, options - 1)]);
    else isOneTap = await tapper.tap(control, repeats ? 1 : times, chance.pick([0, 80]));
    if (isCut) {
      this.note(tapper, 'loses the connection');
      await tapper.cutConnection();
    }
    this.busy = (await tapper.look(table)).dialog ? tapper : undefined;
    const form = `${tapper.seat} ${dialog}`;
    if (!submits) this.changedForms.add(form);
    const moves = new Map(table.sent.slice(before).map((sent) => [sent.commandId, sent]));
    if (isOneTap) await this.expectTaken([...moves.values()], tapper, submits && form);
  }

  /** A form may say that something is missing from it, or is wrong with what was chosen. Nothing else may be refused. */
  private async expectTaken([move, ...more], { page }: Tapper, form: string | false) {
    const step = this.steps.at(-1);
    expect.soft(more, `further moves after ${step}`).toEqual([]);
    if (!move) return;
    const { code, message } = move.verdict?.problem ?? {};
    if (!code) return void (form && this.changedForms.delete(form));
    if (form && (code === 'malformed' || (code === 'illegal' && this.changedForms.has(form))))
      await expect(page.locator('form [role=alert]', { hasText: message })).toBeVisible();
    else expect.soft(message, `${move.command.type}, after ${step}`).toBeUndefined();
  }
}
