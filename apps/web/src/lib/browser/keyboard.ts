/**
 * Safari slides its keyboard over the page, where other browsers shrink the page. While it does,
 * `--visible-top` and `--visible-height` say which part of the page can still be seen.
 */
export function followKeyboard(): (() => void) | undefined {
  const [root, viewport] = [document.documentElement, window.visualViewport];
  if (!viewport) return undefined;

  const measure = () => {
    // Someone who has pinched to zoom wants the page to stay as it is.
    const isCovered = viewport.scale < 1.01 && viewport.height < root.clientHeight - 1;
    root.style.setProperty('--visible-top', isCovered ? `${viewport.offsetTop}px` : null);
    root.style.setProperty('--visible-height', isCovered ? `${viewport.height}px` : null);
    return isCovered;
  };
  const listening = new AbortController();
  viewport.addEventListener('scroll', measure, listening);
  viewport.addEventListener(
    'resize',
    () => measure() && document.activeElement?.scrollIntoView({ block: 'nearest' }),
    listening,
  );
  return () => listening.abort();
}
