import { MOST_HOURS, waitedOn } from '@riposte/engine';
import { exampleSheets, fightByPost } from '@riposte/engine/testing';
import { Api } from '@riposte/protocol';
import { afterEach, beforeEach, describe, expect, inject, it, onTestFinished, vi } from 'vitest';
import { sqlite } from '../testing/databases.ts';
import { narratorOf, Person, serverWith } from '../testing/people.ts';
import { freshDatabase } from '../testing/postgres.ts';
import { systemNamed } from './systems.ts';

const HOUR = 3_600_000;
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true }));
afterEach(() => void vi.useRealTimers());

/** The example fight, sent over to post by a narrator who then leaves. */
async function leftByPost(server, system, hours) {
  const game = fightByPost(systemNamed(system), exampleSheets(system));
  game.send('s0', { type: 'setPost' });
  const narrator = await narratorOf(server, game);
  await narrator.does({ type: 'setPost', hours });
  narrator.client.close();
  const ref = { id: narrator.campaign, system };
  await expect.poll(() => server.services.tables.get(ref).isIdle).toBe(true);
  return { ref, cookie: narrator.api.cookie };
}

async function hoursPass(hours, ref, ...servers) {
  vi.setSystemTime(Date.now() + hours * HOUR);
  const all = servers.map(({ services }) => services.tables);
  for (const tables of all) await tables.sweep();
  expect(all.map(({ size }) => size)).toEqual(all.map(() => 0));
  await Promise.all(all.map(({ waker }) => waker.wakeDue()));
  await expect
    .poll(() => all.every((tables) => tables.get(ref).isIdle), { interval: 5 })
    .toBe(true);
  return all[0].get(ref).current();
}

async function defaultsIn({ services }, { id }) {
  const made = [];
  for await (const commits of services.store.log.pages(id, 0))
    for (const { at, events } of commits)
      for (const [, event] of events) if (event.by === 'deadline') made.push({ at, ...event });
  return made;
}

describe.each(['contests', 'twin-dice', 'action-matrix'])('G11 %s by post', (system) => {
  it('plays for a week with nobody connected, through a restart', async () => {
    const storage = sqlite();
    let server = await serverWith(storage);
    const { ref, cookie } = await leftByPost(server, system, 12);
    let state = await hoursPass(0, ref, server);
    let deadlines = 0;
    for (let halfDay = 0; halfDay < 14 && state.clock; halfDay++, deadlines++) {
      if (halfDay === 3) {
        await server.close();
        server = await serverWith(storage);
      }
      const waiting = waitedOn(systemNamed(system), state);
      const own = waiting.filter(({ seat }) => seat === 's0');
      const { prompts: due, deadline } = state.clock;
      const { campaigns } = await new Api(server.home, cookie).dashboard();
      expect(campaigns.find(({ id }) => id === ref.id).post).toEqual({
        isYourMove: own.length > 0,
        until: own.some(({ id }) => due.includes(id)) ? deadline : null,
      });

      // A look at the table puts off no deadline.
      if (halfDay === 1) {
        await hoursPass(1, ref, server);
        (await new Person(new Api(server.home, cookie), ref.id).live()).client.close();
        await expect.poll(() => server.services.tables.get(ref).isIdle).toBe(true);
      }
      const early = await hoursPass(halfDay === 1 ? 10.9 : 11.9, ref, server);
      expect([early.seq, early.clock]).toEqual([state.seq, state.clock]);
      const before = (await defaultsIn(server, ref)).length;
      state = await hoursPass(0.1, ref, server);
      expect((await defaultsIn(server, ref)).length).toBeGreaterThan(before);
      expect(state.clock?.deadline ?? Infinity).toBeGreaterThan(Date.now() + 11 * HOUR);
    }
    expect(deadlines).toBeGreaterThan(4);
  });
});

it('G11 a table is duplicated, and exported and imported, while a week’s deadline runs', async () => {
  const system = 'twin-dice';
  const server = await serverWith();
  const { ref, cookie } = await leftByPost(server, system, MOST_HOURS);
  const api = new Api(server.home, cookie);
  const file = await fetch(api.exportAddress(ref.id), { headers: { cookie } });
  const copies = [await api.importCampaign(await file.blob()), await api.copyCampaign(ref.id)];
  for (const { campaign: id } of copies) {
    const { campaign, clock } = await server.services.tables.get({ id, system }).current();
    expect([campaign.post, clock.length]).toEqual([{ hours: MOST_HOURS }, MOST_HOURS * HOUR]);
  }
});

it('G11 a deadline outlives a kill between a move and the note of it', async () => {
  const storage = sqlite();
  const first = await serverWith(storage);
  const { ref } = await leftByPost(first, 'contests', 4);
  await first.services.store.db.updateTable('posts').set({ seq: 1, due_at: null }).execute();
  await first.close();
  const second = await serverWith(storage);
  await hoursPass(4.1, ref, second);
  expect(await defaultsIn(second, ref)).toHaveLength(1);
});

it('G11 a table that goes live again is left alone', async () => {
  const server = await serverWith();
  const { ref } = await leftByPost(server, 'contests', 4);
  await server.services.tables.get(ref).submitOnce({ type: 'setPost' }, 's0');
  await hoursPass(100, ref, server);
  expect(await defaultsIn(server, ref)).toEqual([]);
  expect(await server.services.store.db.selectFrom('posts').selectAll().execute()).toEqual([]);
});

it.skipIf(!inject('postgresUrl'))('G11 two processes make one default move', async () => {
  const database = await freshDatabase(inject('postgresUrl'));
  onTestFinished(database.drop);
  const settings = { DATABASE_URL: database.url };
  const servers = [await serverWith(settings), await serverWith(settings)];
  const { ref } = await leftByPost(servers[0], 'contests', 4);
  for (let times = 1; times <= 3; times++) {
    vi.setSystemTime(Date.now() + 4.1 * HOUR);
    // Both at once, as when one is slow and the other takes the table over.
    await Promise.all(servers.map(({ services }) => services.tables.get(ref).wake()));
    await expect
      .poll(() => servers.every(({ services }) => services.tables.get(ref).isIdle))
      .toBe(true);
    await hoursPass(0.01, ref, ...servers);
    expect(await defaultsIn(servers[0], ref)).toHaveLength(times);
  }
});
