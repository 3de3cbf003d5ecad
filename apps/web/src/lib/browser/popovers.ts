/** Just enough of popovers for iOS 16, which is as far as an iPhone 8 or X can go. See theme.css. */
export function standInForPopovers(): void {
  if (Object.hasOwn(HTMLElement.prototype, 'showPopover')) return;
  document.documentElement.classList.add('no-popovers');
  HTMLElement.prototype.showPopover = function () {
    this.classList.add('popped');
  };
  HTMLElement.prototype.hidePopover = function () {
    this.classList.remove('popped');
  };
  document.body.addEventListener('click', ({ target }) => {
    const id = (target as Element).closest('[popovertarget]')?.getAttribute('popovertarget');
    for (const popover of document.querySelectorAll('[popover=""]'))
      popover.classList.toggle('popped', popover.id === id && !popover.matches('.popped'));
  });
}
