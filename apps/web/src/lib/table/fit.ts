/** Shrinks what is in a pane until it needs no scrolling, or is as small as may be. Nobody can scroll a television. */
export function fit(pane: HTMLElement, smallest: number): void {
  for (let percent = 100; percent >= smallest; percent -= 5) {
    pane.style.setProperty('--fit', `${percent}%`);
    if (pane.scrollHeight <= pane.clientHeight) return;
  }
}
