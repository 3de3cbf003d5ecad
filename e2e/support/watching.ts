import { expect } from '@playwright/test';
import type { Person } from './person.ts';

/** What was on a screen at one instant. */
interface Frame {
  /** "air", "landed" or "finale", while the show is playing. */
  phase?: string;
  /** The show's own words, and the labels of its dice. */
  show: string;
  dice: string[];
  /** Everything else: the page's title, and all its words and labels, on any tab. */
  page: string;
}

/** Notes the screen at every animation frame, and after every change between frames. It runs in the page. */
function record() {
  const frames: Frame[] = [];
  const labelsIn = (root: Element, selector: string) =>
    [...root.querySelectorAll(selector)].map((one) => one.getAttribute('aria-label') ?? '');
  const note = () => {
    const body = document.body.cloneNode(true) as HTMLElement;
    const show = body.querySelector<HTMLElement>('[data-show]');
    show?.remove();
    const frame = {
      phase: show?.dataset.show,
      show: show?.textContent ?? '',
      dice: show ? labelsIn(show, 'svg') : [],
      page: [document.title, body.textContent, ...labelsIn(body, '[aria-label]')].join('\n'),
    };
    if (JSON.stringify(frame) !== JSON.stringify(frames.at(-1))) frames.push(frame);
  };
  const observer = new MutationObserver(note);
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document.documentElement, changes);
  return {
    landing: new Promise<Frame[]>((resolve) => {
      const onFrame = () => {
        note();
        if (!frames.some(({ phase }) => phase === 'landed')) return requestAnimationFrame(onFrame);
        observer.disconnect();
        resolve(frames);
      };
      onFrame();
    }),
  };
}

/** Turns motion on, and has each person watch one result from `cause` until it lands. */
export async function watch(people: Person[], cause: () => Promise<unknown>) {
  const recorders = [];
  for (const { page } of people) {
    await expect(page.locator('[data-show]')).toHaveCount(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    recorders.push(await page.evaluateHandle(record));
  }
  await cause();
  const seen = await Promise.all(recorders.map((one) => one.evaluate(({ landing }) => landing)));
  return seen.map((frames) => {
    const landing = frames.findIndex(({ phase }) => phase === 'landed');
    const [before, landed] = [frames.slice(0, landing), frames[landing] as Frame];
    expect(before.at(-1)?.phase).toBe('air');
    return {
      landed,
      /** Each comes with the landing, and not one frame before. */
      waitedFor(...spoilers: RegExp[]) {
        for (const spoiler of spoilers) {
          expect(`${landed.show}\n${landed.page}`).toMatch(spoiler);
          const early = before.flatMap(
            ({ show, page }) => spoiler.exec(`${show}\n${page}`)?.[0] ?? [],
          );
          expect(early, 'given away before the landing').toEqual([]);
        }
      },
    };
  });
}

/** Stops a page's timers, so that whatever is thrown stays in the air until something lands it. */
export async function stopTime({ page }: Person) {
  // A real timer that is running would go on.
  await expect(page.locator('[data-show]')).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(10_000);
}
