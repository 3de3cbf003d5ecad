import { on } from 'svelte/events';
import type { LiveTable } from './live-table.svelte.ts';

/**
 * Lets the rest of the screen be downloaded once the first frame is drawn. A newcomer's phone
 * shows only their form, so at a quiet table it waits until they, or anyone, does something.
 */
export function settleWhenWanted(table: LiveTable): void {
  const settle = () => void requestAnimationFrame(() => setTimeout(() => (table.isSettled = true)));
  $effect(() => {
    const { fight, ledger } = table.play;
    const isQuiet = !fight && !ledger.length && !table.story.news;
    if (table.isSettled) return;
    if (!table.isNewcomer || !isQuiet || matchMedia('(width >= 48rem)').matches) return settle();
    const stops = ['pointerdown', 'keydown', 'wheel', 'focusin'].map((type) =>
      on(window, type, settle, { capture: true, passive: true }),
    );
    return () => stops.forEach((stop) => stop());
  });
}
