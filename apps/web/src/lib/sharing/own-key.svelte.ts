import type { Dashboard, SeatKey } from '@riposte/protocol';
import { api } from '$lib/api.ts';
import { rememberedBy } from '$lib/browser/remembered.svelte.ts';

/** In this tab alone. The server cannot show a key again, and may be out of reach when it is needed. */
const inTab = () =>
  rememberedBy<SeatKey | undefined>({ id: 'home', seat: '' }, 'seat-key', undefined);

/** How this person would get their seats back in another browser. */
class OwnKey {
  standing = $state.raw<Dashboard>();

  /** Neither a key nor an account. */
  get hasNoWayBack(): boolean {
    return Boolean(this.standing && !this.standing.account && !this.standing.seatKey);
  }

  /** The key in groups of four, if this tab has seen the present one. */
  get text(): string | undefined {
    const tag = this.standing?.seatKey;
    const seen = inTab().value;
    return seen && seen.tag === tag ? seen.key.replace(/.{4}(?=.)/g, '$&-') : undefined;
  }

  async look(): Promise<void> {
    this.standing = await api().dashboard();
  }

  async make(): Promise<void> {
    this.keep(await api().makeSeatKey());
  }

  keep(key: SeatKey): void {
    inTab().value = key;
    this.standing &&= { ...this.standing, seatKey: key.tag };
  }
}

export const ownKey = new OwnKey();
