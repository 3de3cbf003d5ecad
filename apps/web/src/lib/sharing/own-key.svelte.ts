import type { Dashboard, SeatKey } from '@riposte/protocol';
import { api } from '$lib/api.ts';
import { Remembered, rememberedBy } from '$lib/browser/remembered.svelte.ts';

/** In this tab alone. The server cannot show a key again, and may be out of reach when it is needed. */
const inTab = () =>
  rememberedBy<SeatKey | undefined>({ id: 'home', seat: '' }, 'seat-key', undefined);

/** How this person would get their seats back in another browser. */
class OwnKey {
  standing = $state.raw<Dashboard>();
  /** The tag of a key that was made just in case, and that its owner has yet to look at. */
  readonly #unseen = new Remembered<string | undefined>('unseen-key', undefined, 'localStorage');
  #work: Promise<unknown> = Promise.resolve();

  /** Neither an account nor a key that they know of. */
  get hasNoWayBack(): boolean {
    const { standing } = this;
    if (!standing || standing.account) return false;
    return !standing.seatKey || standing.seatKey === this.#unseen.value;
  }

  /** The key in groups of four, if this tab has the present one. */
  get text(): string | undefined {
    const tag = this.standing?.seatKey;
    const held = inTab().value;
    return held && held.tag === tag ? held.key.replace(/.{4}(?=.)/g, '$&-') : undefined;
  }

  /** At an address that may go at any moment, a guest's tab takes a key before they ask for one. */
  look = () =>
    this.#inTurn(async () => {
      const { outside, account, seatKey } = (this.standing = await api().dashboard());
      if (outside !== 'changing' || account || seatKey) return;
      const key = await api().makeSeatKey();
      this.#unseen.value = key.tag;
      this.keep(key);
    });

  /** Leaves a key to be shown, unless they have one already or need none. */
  reveal = () =>
    this.#inTurn(async () => {
      this.standing = await api().dashboard();
      if (this.hasNoWayBack && !this.text) this.keep(await api().makeSeatKey());
      this.#unseen.value = undefined;
    });

  replace = () => this.#inTurn(async () => this.keep(await api().makeSeatKey()));

  keep(key: SeatKey): void {
    inTab().value = key;
    this.standing &&= { ...this.standing, seatKey: key.tag };
  }

  /** Of two keys made at once, the one on the screen might not be the one that works. */
  #inTurn(step: () => Promise<void>): Promise<void> {
    const turn = this.#work.then(step);
    this.#work = turn.catch(() => {});
    return turn;
  }
}

export const ownKey = new OwnKey();
