const TYPED = 'textarea, input:not([type=radio], [type=checkbox], [type=file])';

/** Enter goes on to the next box. It sends only a short form, from its last box, and never from a row. */
export function steerEnter(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  const { target, currentTarget: form } = event;
  if (event.key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
  // Safari says only by the key's code that this Enter confirms a word being composed.
  if (event.isComposing || event.keyCode === 229) return;

  const boxes = [...form.querySelectorAll<HTMLElement>(TYPED)].filter((box) => box.offsetParent);
  const isBox = boxes.includes(target);
  const next = isBox ? boxes[boxes.indexOf(target) + 1] : undefined;
  const isInRow = form.contains(target.closest('li, tr')) || !target.labels?.length;
  if (next || isInRow || (isBox && boxes.length > 2)) event.preventDefault();
  next?.focus();
}
