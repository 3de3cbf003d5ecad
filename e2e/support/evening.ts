// The parts of an evening that are the same in every system.
import { expect } from '@playwright/test';
import { SIZES } from './inspection.ts';
import type { Person } from './person.ts';

export async function openEvening(narrator: Person, Title: string, text: string) {
  await narrator.openTab('Journal');
  await narrator.press('Start session 1');
  await narrator.openTab('Story');
  await narrator.press('Start a scene');
  await narrator.fill({ Title, 'What the players see (optional)': text });
  await narrator.submit('Start the scene');
}

/** Leaves the recap open on the reader's phone. */
export async function closeEvening(narrator: Person, reader: Person) {
  await narrator.openTab('Journal');
  await narrator.confirm('End session 1');
  await reader.openTab('Journal');
  await reader.press(/^Recap of session 1/);
}

export async function whileAway({ page }: Person, meanwhile: () => Promise<unknown>) {
  const seat = page.url();
  await page.goto('about:blank');
  await meanwhile();
  await page.goto(seat);
}

/** A laptop at 200% has half the width and half the height. */
export async function zoomedIn(person: Person, look: () => Promise<unknown>) {
  await person.page.setViewportSize({ width: 683, height: 400 });
  await look();
  await person.page.setViewportSize(SIZES.desktop);
}

/** Presses a shortcut once its button is up. */
export async function pressKey(person: Person, key: string, button: string | RegExp) {
  await expect(person.button(button, person.dock)).toBeEnabled();
  person.taps++;
  await person.key(key);
}

export const movingParts = ({ page }: Person) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('main *:not(.settling)')].filter(
        (element) => getComputedStyle(element).animationName !== 'none',
      ).length,
  );

export const flip = (person: Person, name: string) =>
  person.touch(person.dialog.getByRole('switch', { name: new RegExp(`^${name}`) }));

/** G8: with real dice on, a test can say what they show. */
export async function useRealDice(narrator: Person) {
  await narrator.press('Menu');
  await flip(narrator, 'Real dice');
  await narrator.closeDialog();
}
