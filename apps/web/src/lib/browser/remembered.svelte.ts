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
      if (value === undefined) window[this.storage].removeItem(`riposte.${this.key}`);
      else window[this.storage].setItem(`riposte.${this.key}`, JSON.stringify(value));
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

// Each tab keeps what is private in its own storage, which no other tab can clear. So forgetting is
// counted where all can read it, the counts are part of each key, and a tab drops the keys that lag.
const EVERY_TABLE = '*';
const timesForgotten = (campaign: string) =>
  new Remembered(`forgotten.${campaign}`, 0, 'localStorage');
const signOuts = () => timesForgotten(EVERY_TABLE).value;
let signOutsSeen = signOuts();
export const hasSignedOutElsewhere = () => signOuts() !== signOutsSeen;
const prefixOf = (campaign: string) =>
  `private.${campaign}.${signOuts()}.${timesForgotten(campaign).value}.`;
/** The second kind is from 0.2.0, which did not note whose they were. */
const PRIVATE_KEY = /^riposte\.(?:private|draft|voice|bids|ticks|hand)\.([^.]+)/;

/** A value that only this seat gets back, in this tab, until `forgetPrivate`. */
export const rememberedBy = <Value>(
  table: { id: string; seat: string },
  name: string,
  fallback: Value,
) => new Remembered(`${prefixOf(table.id)}${table.seat}.${name}`, fallback);

function drop(isUnwanted: (campaign: string, key: string) => boolean): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      const campaign = PRIVATE_KEY.exec(key)?.[1];
      if (campaign && isUnwanted(campaign, key)) sessionStorage.removeItem(key);
    }
  } catch {
    // Then nothing was stored.
  }
}

/** Catches up with what other tabs have forgotten. */
export const dropForgotten = () =>
  drop((campaign, key) => !key.startsWith(`riposte.${prefixOf(campaign)}`));

/** Forgets, in every tab, what was remembered at a table where the seat is lost or, on signing out, at all of them. */
export function forgetPrivate(campaign = EVERY_TABLE): void {
  timesForgotten(campaign).value += 1;
  if (campaign === EVERY_TABLE) signOutsSeen = signOuts();
  drop((other) => campaign === EVERY_TABLE || other === campaign);
}
