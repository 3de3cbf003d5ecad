/** How long after a press another in the same place is taken as part of it. */
const DOUBLE_TAP_MS = 350;
/** How far a finger strays between the halves of a double tap, in pixels. */
const STRAY = 32;

interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * Makes a double tap act once, on every button. The second tap may find another button there, so
 * it is the place that is covered (see `TapShield`), and a quick tap on a neighbour still counts.
 */
class Taps {
  covered = $state.raw<Patch>();
  /** The key that has just pressed a button. */
  spentKey = $state<string>();
  /** Goes up whenever all that was sent has been answered. */
  timesAnswered = $state(0);

  #unanswered = 0;
  /** The button whose handlers are running. */
  #pressed?: HTMLElement;
  #key?: string;
  #timer?: ReturnType<typeof setTimeout>;

  /** Whether the button being pressed is meant to be tapped several times running. */
  get isRepeating(): boolean {
    return Boolean(this.#pressed?.closest('[data-repeats]'));
  }

  /** A phone holds `:active` back until it knows that a touch is no scroll, and Safari may never show it. */
  onpointerdown = ({ target }: PointerEvent): void => {
    const control = (target as Element).closest('button:enabled, .chip');
    if (!control) return;
    control.setAttribute('data-pressed', '');
    const lifted = new AbortController();
    lifted.signal.onabort = () => setTimeout(() => control.removeAttribute('data-pressed'), 80);
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => lifted.abort(), { capture: true, signal: lifted.signal });
  };

  onclick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (!button) return;
    if (button.getAttribute('aria-disabled') === 'true') return swallow(event);

    this.#pressed = button;
    const { isRepeating } = this;
    const [key, patch] = event.detail ? [undefined, patchAround(event, button)] : [this.#key];
    if (!isRepeating) this.#cover(patch, key);
    setTimeout(() => {
      if (this.#pressed === button) this.#pressed = undefined;
      if (isRepeating && !button.isConnected) this.#cover(patch, key);
    });
  };

  onkeydown = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    const isPress = key === 'enter' ? !target.matches('textarea') : target.matches('button');
    const isHeld = event.repeat && isPress && (key === 'enter' || key === ' ');
    if (key === this.spentKey || (isHeld && !target.closest('[data-repeats]')))
      return swallow(event);
    [this.#key, this.spentKey] = [key, undefined];
  };

  /** Something was pasted or dictated since, so the next Enter is meant. */
  oninput = (): void => (this.spentKey = undefined);

  /** Shows the button that is being pressed as busy, and deaf, until the work is done. */
  async awaiting<Result>(work: Promise<Result>): Promise<Result> {
    // A form looks after its own button.
    const button = this.#pressed?.hasAttribute('aria-busy') ? undefined : this.#pressed;
    const marks = this.isRepeating ? ['aria-busy'] : ['aria-busy', 'aria-disabled'];
    for (const mark of marks) button?.setAttribute(mark, 'true');
    this.#unanswered++;
    try {
      return await work;
    } finally {
      for (const mark of marks) button?.removeAttribute(mark);
      if (--this.#unanswered === 0) this.timesAnswered++;
    }
  }

  #cover(patch?: Patch, key?: string): void {
    [this.covered, this.spentKey] = [patch, key];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.covered = this.spentKey = undefined), DOUBLE_TAP_MS);
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function patchAround({ clientX: x, clientY: y }: MouseEvent, button: Element): Patch {
  const { left, top, right, bottom } = button.getBoundingClientRect();
  return {
    left: Math.max(left, x - STRAY),
    top: Math.max(top, y - STRAY),
    right: Math.min(right, x + STRAY),
    bottom: Math.min(bottom, y + STRAY),
  };
}

/** One for the page, as there is one hand. */
export const taps = new Taps();

/** A tick shows at once, and goes back if what it sent was refused. */
export const tickedIf = (isTicked: () => unknown) => (input: HTMLInputElement) => {
  void taps.timesAnswered;
  input.checked = Boolean(isTicked());
};
