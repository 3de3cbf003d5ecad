import { evolveState } from '@riposte/engine';
import { expect, it } from 'vitest';
import { narratorAt, serverWith } from '../testing/people.ts';

it.each([undefined, 'step', 'stop'])(
  'a stored commit of thousands of events (undo: %s) lets others in, and comes to the same state',
  async (undo) => {
    const { home, services } = await serverWith();
    const narrator = await narratorAt(home);
    await narrator.does({ type: 'takeReadyMade', name: 'Pip', readyMade: 'envoy' });
    const table = services.tables.get({ id: narrator.campaign, system: 'contests' });
    const before = table.state;
    const events = Array.from({ length: 4000 }, (_, at) => [
      'everyone',
      {
        type: 'entryWritten',
        entry: { id: `j${at}`, title: 'Lore', text: '', author: 'Pip', seat: 's0', revision: 1 },
      },
    ]);
    const commit = { id: 'from-an-old-import', at: 0, seq: before.seq + 1, events, undo };
    await services.store.log.append(table.id, commit);

    let [turns, state] = [0, undefined];
    void table.current().then((current) => (state = current));
    for (; !state; turns++) await new Promise(setImmediate);
    expect(turns).toBeGreaterThan(15);
    expect(state).toEqual(evolveState(table.system, before, commit));
    await expect
      .poll(async () => (await services.store.snapshots.load(table.id, table.system))?.seq)
      .toBe(state.seq);
  },
);
