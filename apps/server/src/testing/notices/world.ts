import type { Api, QuietHours } from '@riposte/protocol';
import { onTestFinished, vi } from 'vitest';
import type { ServerOptions } from '../../server.ts';
import { sqlite } from '../databases.ts';
import { serverWith } from '../people.ts';
import { Discord } from './discord.ts';
import { networkOf } from './network.ts';
import { PushService } from './push-service.ts';

/** Servers, the services that they call, and a date that moves only when a test says so. */
export async function worldOf(env: Record<string, string> = sqlite(), options?: ServerOptions) {
  vi.useFakeTimers({
    toFake: ['Date', 'setInterval', 'clearInterval'],
    now: new Date('2027-03-27T12:00:00Z'),
  });
  const [pushService, discord] = [new PushService(), new Discord()];
  const { network, calls, faults, close } = await networkOf(pushService, discord);
  onTestFinished(() => void (close(), vi.useRealTimers()));

  const running = new Set<Awaited<ReturnType<typeof serverWith>>>();
  async function start(storage = env) {
    const server = await serverWith(
      { RATE_LIMIT_FACTOR: '100', ...storage },
      { network, ...options },
    );
    running.add(server);
    return { ...server, close: () => (running.delete(server), server.close()) };
  }

  /** Every process then sends what is due, all at once. */
  async function pass(seconds = 0): Promise<void> {
    vi.setSystemTime(Date.now() + seconds * 1000);
    await Promise.all([...running].map(({ services }) => services.notices.flush()));
  }

  async function phoneOf({ api }: { api: Api }, quiet?: QuietHours, zone?: string) {
    const phone = pushService.subscribe((await api.call('push', {})).key);
    await api.call('setPush', { body: phone.settings(quiet, zone) });
    return Object.assign(phone, { news: () => phone.notices.splice(0).map(({ body }) => body) });
  }

  return { server: await start(), start, pass, phoneOf, pushService, discord, calls, faults };
}
