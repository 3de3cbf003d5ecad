import { waitedOn } from '@riposte/engine';
import { exampleSheets, fightByPost } from '@riposte/engine/testing';
import { Api } from '@riposte/protocol';
import { expect, it } from 'vitest';
import { systemNamed } from '../tables/systems.ts';
import { worldOf } from '../testing/notices/world.ts';
import { narratorOf } from '../testing/people.ts';

const DAY = 24 * 3600;

it.each(['contests', 'twin-dice', 'action-matrix'])(
  'a week of %s with nobody connected tells each move once, through a restart',
  async (name) => {
    const [world, system] = [await worldOf(), systemNamed(name)];
    let { server } = world;
    const game = fightByPost(system, exampleSheets(name));
    game.send('s0', { type: 'setPost' });
    const narrator = await narratorOf(server, game);
    const id = narrator.campaign;
    const phones = new Map([['s0', await world.phoneOf(narrator)]]);
    for (const seat of Object.keys(game.state.campaign.seats).slice(1)) {
      const api = new Api(server.home);
      await api.takeSeat(await server.services.store.invites.issueLink(id, seat));
      phones.set(seat, await world.phoneOf({ api }));
    }
    await narrator.api.call('setWebhook', { id, body: { address: world.discord.address } });
    await narrator.does({ type: 'setPost', hours: 24 });
    narrator.client.close();

    const told = new Set();
    for (let day = 0; day < 7; day++) {
      if (day === 3) server = await server.close().then(() => world.start());
      const { tables } = server.services;
      await tables.get({ id, system: name }).wake();
      await expect.poll(() => tables.get({ id, system: name }).isIdle).toBe(true);
      const waiting = waitedOn(system, await tables.get({ id, system: name }).current());
      for (const seconds of [0, 5, 2, 2, 3600]) await world.pass(seconds);

      const fresh = waiting.filter((prompt) => !told.has(prompt.id) && told.add(prompt.id));
      for (const [seat, phone] of phones) {
        const move = fresh.find((prompt) => prompt.seat === seat);
        const words = new RegExp(`^Your move(, until \\w+day [\\d:]+)?\\. .*${move?.who}`);
        expect(phone.news()).toEqual(move ? [expect.stringMatching(words)] : []);
      }
      const posts = world.discord.posts.splice(0).join('\n');
      expect(posts.match(/Waiting for/g) ?? []).toHaveLength(fresh.length ? 1 : 0);
      if (day === 1) expect(posts).toMatch(/^Time is up for /);
      if (fresh.length) expect(posts.split('\n').at(-1)).toContain(fresh[0].doing);
      await world.pass(DAY - 3600);
    }
    expect(told.size).toBeGreaterThan(4);
  },
);
