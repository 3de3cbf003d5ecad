import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { narratorAt, serverWith } from '../testing/people.ts';
import { freshDatabase } from '../testing/postgres.ts';

describe.skipIf(!inject('postgresUrl'))('a process that cannot read a move', () => {
  async function meetsAnUnknownEvent(otherVersion) {
    const database = await freshDatabase(inject('postgresUrl'));
    onTestFinished(database.drop);
    const env = { DATABASE_URL: database.url };
    const [old, other] = [await serverWith(env), await serverWith(env)];
    const { peers } = other.services.tables;
    if (otherVersion) peers.announceVersion = () => peers.send(['version', otherVersion]);
    const narrator = await narratorAt(old.home);
    await other.services.store.log.append(narrator.campaign, {
      id: 'from-a-later-release',
      at: 0,
      seq: narrator.view.seq + 1,
      events: [['everyone', { type: 'notInventedYet' }]],
    });
    void narrator.client.send({ type: 'pause' });
    return {
      narrator,
      health: () =>
        fetch(`${old.home}healthz`).then(
          ({ status }) => status,
          () => 'stopped',
        ),
    };
  }

  it('stops while a newer one is running, so that a proxy sends its players there', async () => {
    await expect.poll((await meetsAnUnknownEvent('10.0.0')).health).toBe('stopped');
  });

  it('goes on serving other tables when no newer one is', async () => {
    const { narrator, health } = await meetsAnUnknownEvent();
    await expect.poll(() => narrator.client.status).toBe('stalled');
    expect(await health()).toBe(200);
  });
});
