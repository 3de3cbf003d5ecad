import { rememberedBy, type Remembered } from '$lib/browser/remembered.svelte.ts';
import type { ContestsTable } from '../table.ts';

type Bids = Record<string, { dice: string; asked: string; amount?: number }>;
const memories = new WeakMap<ContestsTable, Remembered<Bids>>();

/** The server tells nobody a sealed amount, not even its owner, so the phone remembers its own. */
export function ownBids(table: ContestsTable) {
  const memory = memories.get(table) ?? rememberedBy<Bids>(table, 'seals', {});
  memories.set(table, memory);
  const dice = () =>
    `${table.play.fight?.chain?.id}.${table.play.fight?.chain?.contests.at(-1)?.link}`;
  const asked = () => `${table.view.undos}.${table.play.steps}`;
  const onTheseDice = (): Bids =>
    Object.fromEntries(Object.entries(memory.value).filter(([, bid]) => bid.dice === dice()));
  return {
    sealed(character: string) {
      const bid = onTheseDice()[character];
      return bid?.asked === asked() ? bid.amount : undefined;
    },
    discarded(character: string) {
      const bid = onTheseDice()[character];
      return bid?.asked === asked() ? undefined : bid?.amount;
    },
    note(character: string, amount?: number) {
      memory.value = { ...onTheseDice(), [character]: { dice: dice(), asked: asked(), amount } };
    },
  };
}
