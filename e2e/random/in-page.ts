// These run in the page, so they can use nothing from outside themselves.

/** Everything that can be tapped just now. The elements wait in `window.offered`. */
export async function listOffered() {
  await new Promise((resolve) => setTimeout(resolve));
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().iterations !== Infinity) animation.finish();
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const kinds = 'button, summary, select, input[type=radio]:not(:checked), input[type=checkbox]';
  window.offered = [...(dialog ?? document).querySelectorAll(kinds)].filter(
    (control) =>
      !control.matches(':disabled, [aria-disabled=true]') &&
      control.checkVisibility({ visibilityProperty: true }),
  );
  const wordsOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim().slice(0, 60);
  return {
    isReady:
      Boolean(document.querySelector('.dock')) && !document.querySelector('[aria-busy=true]'),
    dialog: wordsOf(dialog?.querySelector('h2')),
    controls: window.offered.map((control, index) => ({
      index,
      label:
        control.ariaLabel ||
        wordsOf(control.labels?.[0] ?? control) ||
        control.outerHTML.slice(0, 40),
      group: wordsOf(control.closest('fieldset')?.querySelector('legend')),
      options: control.options?.length,
      submits: Boolean(control.form) && control.type === 'submit',
      repeats: !control.matches('button') || Boolean(control.closest('[data-repeats]')),
      inDock: Boolean(control.closest('.dock')),
      inPrompt: Boolean(control.closest('.dock .prompt')),
      inToolbar: Boolean(control.closest('[role=group][aria-label=Narrator]')),
    })),
  };
}

/** Scrolls to a control. Resolves to where it is, or to what covers it. */
export async function reach(index) {
  const control = window.offered[index];
  if (!control.isConnected) return { isGone: true };
  control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  for (;;) {
    const [{ left, top, width, height }] = control.getClientRects();
    const [x, y] = [left + width / 2, top + height / 2];
    const found = document.elementFromPoint(x, y);
    if ([control, ...(control.labels ?? [])].some((own) => own.contains(found))) return { x, y };
    if (!found?.matches('.tap-shield, [popover], [popover] *'))
      return { cover: found?.outerHTML.slice(0, 120) ?? 'the edge of the screen' };
    found.closest('[popover]')?.hidePopover();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Types in the empty boxes that go with a control. */
export function fillBeside([index, words]) {
  const around = window.offered[index].closest('form, .prompt');
  for (const box of around?.querySelectorAll('textarea, input:not([type]), input[type=text]') ??
    []) {
    if (box.value) continue;
    box.value = box.ariaLabel === 'Message' ? words.message : words.name;
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

export function pickOption([index, option]) {
  window.offered[index].selectedIndex = option;
  window.offered[index].dispatchEvent(new Event('change', { bubbles: true }));
}

/** Notes when the page handled each press, since a busy machine can part the two halves of a double tap. */
export function notePresses() {
  window.presses = [];
  addEventListener('mouseup', () => window.presses.push(performance.now()), true);
}
