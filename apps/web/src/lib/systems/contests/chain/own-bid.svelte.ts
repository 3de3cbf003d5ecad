import { rememberedBy, type Remembered } from '$lib/ui/remembered.svelte.ts';
import type { ContestsTable } from '../table.ts';

type Bids = { asked: string; amounts: Record<string, number> };
const memories = new WeakMap<ContestsTable, Remembered<Bids>>();

/** The server tells nobody a sealed amount, not even its owner, so the phone remembers its own. */
export function ownBids(table: ContestsTable) {
  const memory =
    memories.get(table) ?? rememberedBy<Bids>(table, 'bids', { asked: '', amounts: {} });
  memories.set(table, memory);
  const asked = () => `${table.view.undos}.${table.play.steps}`;
  const current = () => (memory.value.asked === asked() ? memory.value.amounts : {});
  return {
    of: (character: string): number | undefined => current()[character],
    note(character: string, amount: number | undefined) {
      const { [character]: earlier, ...others } = current();
      memory.value = {
        asked: asked(),
        amounts: amount === undefined ? others : { ...others, [character]: amount },
      };
    },
  };
}
