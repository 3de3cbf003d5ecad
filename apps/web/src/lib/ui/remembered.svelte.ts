import { browser } from '$app/environment';

/** A value that outlasts a reload. A browser that forbids storage just forgets it. */
export class Remembered<Value> {
  #value: Value;

  constructor(
    private readonly key: string,
    fallback: Value,
    private readonly storage: 'localStorage' | 'sessionStorage' = 'sessionStorage',
  ) {
    this.#value = $state.raw(this.read() ?? fallback);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      window[this.storage].setItem(`riposte.${this.key}`, JSON.stringify(value));
    } catch {
      // Forgotten at the next reload.
    }
  }

  private read(): Value | null {
    try {
      return browser
        ? (JSON.parse(
            window[this.storage].getItem(`riposte.${this.key}`) ?? 'null',
          ) as Value | null)
        : null;
    } catch {
      return null;
    }
  }
}
