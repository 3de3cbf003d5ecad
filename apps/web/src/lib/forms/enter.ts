const TYPED = 'textarea, input:not([type=radio], [type=checkbox], [type=file])';

/** Safari ends a composition before the Enter that confirms it, and only the key code tells. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/** Enter ticks a chip, or goes on to the next box. It sends only a short form, from its last box. */
export function steerEnter(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  const [field, form] = [event.target as HTMLInputElement, event.currentTarget];
  if (event.key !== 'Enter' || !field.matches('select, input:not([type=file])')) return;
  if (isComposing(event)) return;

  const boxes = [...form.querySelectorAll<HTMLElement>(TYPED)].filter((box) => box.offsetParent);
  const isInRow = form.contains(field.closest('li, tr')) || !field.labels?.length;
  if (field === boxes.at(-1) && boxes.length <= 2 && !isInRow) return;
  event.preventDefault();
  if (boxes.includes(field)) boxes[boxes.indexOf(field) + 1]?.focus();
  else field.click();
}
