import { expect, type Locator, type Page } from '@playwright/test';
import { faultsInLayout, picture, survey, violations } from './inspection.ts';

type Name = string | RegExp;

/** Someone in front of a screen. Everything they do goes through what is on it. */
export class Person {
  taps = 0;

  constructor(
    readonly page: Page,
    readonly name: string,
    readonly isPhone: boolean,
  ) {}

  get dock() {
    return this.page.getByRole('region', { name: 'Decision' });
  }

  get stage() {
    return this.page.getByRole('region', { name: 'Table', exact: true });
  }

  get cast() {
    return this.page.getByRole('region', { name: 'Characters' });
  }

  /** Also while a phone shows another tab. */
  get story() {
    return this.page.locator('[role=log]');
  }

  /** The dialog on top. */
  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  button(name: Name, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  async touch(control: Locator, timeout?: number) {
    this.taps++;
    await (this.isPhone ? control.tap({ timeout }) : control.click({ timeout }));
  }

  async press(name: Name, within: Page | Locator = this.page) {
    await this.touch(this.button(name, within));
  }

  /** The same key twice in a moment counts once, and Playwright does not wait for that by itself. */
  async key(key: string) {
    await expect(this.page.locator('.tap-shield')).toHaveCount(0);
    await this.page.keyboard.press(key);
  }

  /** Presses buttons in the dock, one after another. The dice may have put another prompt ahead. */
  async decide(...names: Name[]) {
    const next = this.button(/^Next: /, this.dock);
    for (const name of names) {
      const button = this.button(name, this.dock);
      await button.or(next).first().waitFor();
      await expect(async () => {
        if (await button.first().isVisible()) return;
        await this.touch(next, 2000);
        await button.first().waitFor({ timeout: 300 });
      }).toPass({ intervals: [0], timeout: 20_000 });
      await this.touch(button);
    }
  }

  /** Taps the faces that real dice showed, and sends them. */
  enterFaces(...faces: number[]) {
    return this.decide(...faces.map(String), /^Send /);
  }

  /** Picks a chip from a labelled group in the open dialog. */
  async choose(group: Name, option: Name) {
    const fieldset = this.dialog.getByRole('group', { name: group, exact: true });
    await this.touch(
      fieldset
        .getByRole('radio', { name: option, exact: true })
        .or(fieldset.getByRole('checkbox', { name: option, exact: true })),
    );
  }

  async fill(fields: Record<string, string | number>) {
    for (const [label, value] of Object.entries(fields))
      await this.dialog.getByLabel(label, { exact: true }).fill(String(value));
  }

  /** Presses a dialog's button and waits for that dialog to close. */
  async submit(name: Name) {
    // The dialog may still be on its way, with another open under it.
    await this.button(name, this.dialog).waitFor();
    const dialog = await this.dialog.elementHandle();
    await this.press(name, this.dialog);
    await dialog.waitForElementState('hidden', { timeout: 20_000 });
  }

  /** Presses a button that asks first, and says yes. */
  async confirm(name: Name, within: Page | Locator = this.page) {
    await this.press(name, within);
    await this.submit(name);
  }

  async closeDialog() {
    await this.submit('Close');
  }

  /** Someone's row in the roster. The group that a numbered name is folded into is opened first. */
  async rowOf(name: string) {
    const row = this.cast.getByRole('button', { name: new RegExp(`^${name}\\b`) });
    const stem = /^(.+). \d+$/.exec(name)?.[1];
    if (!stem) return row;
    const group = this.cast.getByRole('button', {
      name: new RegExp(`^${stem}.* ×`),
      expanded: false,
    });
    await row.or(group).first().waitFor();
    if (!(await row.count())) await this.touch(group);
    return row;
  }

  async openTab(name: string) {
    await this.press(new RegExp(`^${name}`), this.page.getByRole('navigation', { name: 'Views' }));
  }

  async say(text: string) {
    await this.page.getByLabel('Message', { exact: true }).fill(text);
    await this.press('Send');
    await expect(this.page.getByLabel('Message', { exact: true })).toHaveValue('');
  }

  /** Runs some steps and says how many taps they took. */
  async tapsFor(steps: () => Promise<unknown>) {
    const before = this.taps;
    await steps();
    return this.taps - before;
  }

  /** Nothing scrolls sideways, and every control is big enough to touch. See `picture` and `survey` for a closer look. */
  async looksRight(moment: string) {
    await picture(this.page, moment);
    expect(await this.page.evaluate(faultsInLayout), moment).toEqual([]);
    await survey(this.page, moment);
  }

  async isAccessible() {
    expect(await violations(this.page)).toEqual([]);
  }
}
