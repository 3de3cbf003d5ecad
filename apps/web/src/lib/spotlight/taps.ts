import { on } from 'svelte/events';
import type { Point } from './lens.svelte.ts';

const DOUBLE_MS = 300;
const SLIP_PX = 10;

const distance = (one: Point, other: Point) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** Tells a tap from a double tap, and both from a drag or a pinch. */
export const tapsOn =
  (single: (at: Point) => void, double: (at: Point) => void) => (surface: HTMLElement) => {
    let pressed: Point | undefined;
    let first: Point | undefined;
    let timer: ReturnType<typeof setTimeout>;

    function released(event: PointerEvent) {
      if (!pressed) return;
      pressed = undefined;
      clearTimeout(timer);
      const isSecond = first && distance(first, event) < 4 * SLIP_PX;
      first = isSecond ? undefined : event;
      if (isSecond) return double(event);
      timer = setTimeout(() => {
        first = undefined;
        single(event);
      }, DOUBLE_MS);
    }

    const stops = [
      on(surface, 'pointerdown', (event) => {
        pressed = event.isPrimary && !event.button ? event : undefined;
        if (first) clearTimeout(timer);
      }),
      on(surface, 'pointermove', (event) => {
        if (pressed && distance(pressed, event) > SLIP_PX) pressed = first = undefined;
      }),
      on(surface, 'pointerup', released),
      () => clearTimeout(timer),
    ];
    return () => stops.forEach((stop) => stop());
  };
