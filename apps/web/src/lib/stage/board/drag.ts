/** How far a pointer goes before a press is a drag, in pixels. */
const SLACK = 8;
/** A finger that rests this long has picked the face up, and no longer scrolls. */
const HOLD_MS = 250;

interface Handlers {
  /** The zone under the pointer, or none once the drag is over. */
  over(zone: string | undefined): void;
  drop(zone: string): void;
}

const zoneAt = ({ clientX, clientY }: PointerEvent) =>
  document
    .elementsFromPoint(clientX, clientY)
    .find((element) => element.matches('[data-zone]'))
    ?.getAttribute('data-zone') ?? undefined;

/** With `touch-action: pan-y`, a swipe up or down still scrolls. One that starts sideways, or after a hold, drags. */
export function draggable(piece: HTMLElement, { over, drop }: Handlers): () => void {
  const attached = new AbortController();
  let pressed: AbortController | undefined;
  let isHeld = false;
  let hasMoved = false;

  function press(start: PointerEvent) {
    if (start.button || !start.isPrimary) return;
    const { signal } = (pressed = new AbortController());
    const hold = setTimeout(() => (isHeld = true), HOLD_MS);
    hasMoved = false;

    function follow(event: PointerEvent) {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!hasMoved && Math.hypot(x, y) < SLACK) return;
      if (!isHeld && event.pointerType === 'touch' && Math.abs(y) > Math.abs(x)) return;
      isHeld = hasMoved = true;
      piece.dataset.dragged = '';
      piece.style.translate = `${x}px ${y}px`;
      over(zoneAt(event));
    }
    function release(event: PointerEvent) {
      const zone = hasMoved && zoneAt(event);
      if (zone) drop(zone);
      pressed?.abort();
    }
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', () => pressed?.abort(), { signal });
    signal.onabort = () => {
      clearTimeout(hold);
      isHeld = false;
      over(undefined);
      // The board first notes where it was let go, to glide it on from there.
      requestAnimationFrame(() => {
        delete piece.dataset.dragged;
        piece.style.translate = '';
        hasMoved = false;
      });
    };
  }

  const { signal } = attached;
  const keepFromPage = (event: Event) => void (isHeld && event.preventDefault());
  const keepFromButton = (event: Event) => void (hasMoved && event.stopPropagation());
  piece.addEventListener('pointerdown', press, { signal });
  piece.addEventListener('touchmove', keepFromPage, { signal, passive: false });
  piece.addEventListener('contextmenu', keepFromPage, { signal });
  piece.addEventListener('click', keepFromButton, { signal, capture: true });
  return () => {
    pressed?.abort();
    attached.abort();
  };
}
