import { rememberedBy } from '$lib/browser/remembered.svelte.ts';
import { perTable } from '$lib/table/per-table.ts';
import type { ContestsTable } from '../table.ts';

type Bids = Record<string, { dice: string; asked: string; amount?: number }>;
const memoryAt = perTable((table: ContestsTable) => rememberedBy<Bids>(table, 'seals', {}));

/** The server tells nobody a sealed amount, not even its owner, so the phone remembers its own. */
export function ownBids(table: ContestsTable) {
  const memory = memoryAt(table);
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
