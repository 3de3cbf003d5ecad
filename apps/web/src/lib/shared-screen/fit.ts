const SMALLEST = 45;
const bottomOf = (element: Element) => element.getBoundingClientRect().bottom;

/** Shrinks what is in a pane until it needs no scrolling, or is as small as may be. Nobody can scroll a television. */
export function keepFitted(pane: HTMLElement) {
  let frame = 0;
  function fit() {
    for (let percent = 100; percent >= SMALLEST; percent -= 5) {
      pane.style.setProperty('--fit', `${percent}%`);
      // Not by scrollHeight, which counts whatever is still sliding in.
      if ([...pane.children].every((part) => bottomOf(part) <= bottomOf(pane) + 1)) return;
    }
  }
  // A change of size inside the observer's own call is reported as an error.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  for (const part of [pane, ...pane.children]) observer.observe(part);
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
  };
}
