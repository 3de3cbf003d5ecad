/** Presses the button whose `data-key` matches, unless the person is typing or in a dialog. */
export function pressShortcut(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isTyping = target.matches('textarea, select, input:not([type=radio], [type=checkbox])');
  const wouldPressFocused = event.key === 'Enter' && target.matches('button, a');
  if (
    isTyping ||
    wouldPressFocused ||
    event.repeat ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey
  )
    return;
  if (document.querySelector('dialog[open]')) return;

  const control = [...document.querySelectorAll<HTMLElement>('[data-key]:not(:disabled)')].find(
    ({ dataset, offsetParent }) => offsetParent && dataset.key === event.key.toLowerCase(),
  );
  if (!control) return;
  event.preventDefault();
  control.click();
}

/** The digit for the nth button of a list. */
export const digitKey = (index: number) => (index < 9 ? String(index + 1) : undefined);
