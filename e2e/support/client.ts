import { expect } from '@playwright/test';
import { TableClient } from '@riposte/protocol';
import type { Person } from './person.ts';

/** Someone's seat without its screen, for moves that only set a test up. */
export async function clientOf({ page }: Person, view) {
  const { origin, pathname } = new URL(page.url().replace('lan.test', '127.0.0.1'));
  const cookies = await page.context().cookies();
  const client = new TableClient({
    home: `${origin}/`,
    cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; '),
    campaign: pathname.split('/').at(-1),
    systemFor: () => view,
  });
  await expect.poll(() => client.status).toBe('live');
  return client;
}
