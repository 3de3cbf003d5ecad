import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { describe, expect, it } from 'vitest';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

async function visitorAt(home, system) {
  const api = new Api(home);
  return new Person(api, (await api.startPractice(system)).campaign).live();
}

describe('a practice table', () => {
  it('needs no name or key, is not on the dashboard, and its bots play', async () => {
    const visitor = await visitorAt((await serverWith({ NARRATOR_KEY: 'sesame' })).home);
    expect((await visitor.api.dashboard()).campaigns).toEqual([]);
    await expect.poll(() => visitor.view.play.fight.chain, { timeout: 20_000 }).not.toBeNull();
  }, 30_000);

  it.each([
    ['twin-dice', 'declare'],
    ['action-matrix', 'turn'],
  ])('can be one of %s, which asks the visitor first', async (system, kind) => {
    const { home } = await serverWith();
    const { client } = await visitorAt(home, system);
    expect(client.prompts.filter(({ seat }) => seat !== 'autopilot')).toMatchObject([
      { kind, who: 'Wren' },
    ]);
    await expect(new Api(home).startPractice('odd-or-even')).rejects.toThrow(/no practice/);
  });

  it('lets the visitor resume and move things on, and nothing else of the narrator', async () => {
    const { home } = await serverWith();
    const visitor = await visitorAt(home);
    await visitor.does({ type: 'pause' });
    await visitor.does({ type: 'moveOn', prompt: visitor.client.prompts[0].id });
    await visitor.does({ type: 'resume' });
    expect(await visitor.client.send({ type: 'endFight', winner: null })).toMatchObject({
      code: 'forbidden',
    });
    await expect(visitor.api.invite(visitor.campaign)).rejects.toThrow(/narrator/);

    const player = await playerOf(await narratorAt(home), 'Wren');
    await player.does({ type: 'pause' });
    expect(await player.client.send({ type: 'resume' })).toMatchObject({ code: 'forbidden' });
  });

  it('is cleared away after its hour, and real campaigns are not', async () => {
    const { home, services } = await serverWith();
    const [visitor, narrator] = [await visitorAt(home), await narratorAt(home)];
    const stored = async () =>
      (
        await services.store.db.selectFrom('commits').select('campaign_id').distinct().execute()
      ).map(({ campaign_id }) => campaign_id);
    await services.tables.sweep();
    expect(await stored()).toHaveLength(2);
    await services.tables.sweep(Date.now() + WIRE_LIMITS.practiceMs);
    expect(await stored()).toEqual([narrator.campaign]);
    await expect.poll(() => visitor.client.status).toBe('unseated');
  });
});
