import type { Look } from '@riposte/engine/places';

/** Dresses the whole page, dialogs included, for as long as the calling component lasts. */
export function wearLook(lookOf: () => Look | undefined): void {
  const look = $derived(lookOf());
  $effect(() => {
    if (!look) return;
    const { dataset } = document.documentElement;
    dataset.look = look;
    // If this fails, the device's own type stands in.
    if (look !== 'fantasy') import('./typefaces.ts').catch(() => {});
    return () => delete dataset.look;
  });
}
