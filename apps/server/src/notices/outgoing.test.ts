import { expect, it, onTestFinished, vi } from 'vitest';
import { networkOf, PUBLIC } from '../testing/notices/network.ts';
import { Outgoing } from './outgoing.ts';

const post = (outgoing, address = 'https://hook.test/secret') =>
  outgoing.post(address, {}, Buffer.from('{}'));

/** A resolver that gives what it is told to, and a transport that only notes what it was asked. */
function guarded(...answers: string[][]) {
  const request = vi.fn(() => {
    throw new Error('Connects to nothing');
  });
  const resolve = vi.fn(async () =>
    (answers.shift() ?? []).map((address) => ({ address, family: address.includes(':') ? 6 : 4 })),
  );
  return { outgoing: new Outgoing({ resolve, request }), request, resolve };
}

it.each(
  `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1
  255.255.255.255 :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1`.split(
    /\s+/,
  ),
)('%s is refused, by a name, beside a public address, and written out', async (address) => {
  const { outgoing, request } = guarded([address], [PUBLIC.address, address]);
  const literal = `https://${address.includes(':') ? `[${address}]` : address}/`;
  for (const given of [undefined, undefined, literal])
    expect((await post(outgoing, given)).problem).toMatch(/public internet/);
  expect(request).not.toHaveBeenCalled();
});

it.each([
  ['http://hook.test/', /https/],
  ['hook.test/path', /https/],
  ['file:///notes.txt', /https/],
  ['https://name:word@hook.test/', /password/],
  ['https://2130706433/', /public internet/],
  ['https://0x7f.1/', /public internet/],
])('%s is refused', async (address, reason) => {
  const { outgoing, request } = guarded([PUBLIC.address]);
  await expect(outgoing.check(address)).rejects.toThrow(reason);
  expect(request).not.toHaveBeenCalled();
});

it.each([PUBLIC.address, '2606:2800:21f::1', '64:ff9b::5db8:d70e'])(
  'a request may connect only to %s, which was checked, and the next is checked anew',
  async (address) => {
    const { outgoing, request, resolve } = guarded([address], ['10.0.0.1']);
    await post(outgoing);
    const [[, { lookup, agent }]] = request.mock.calls;
    const found = vi.fn();
    lookup('hook.test', { all: true }, found);
    lookup('hook.test', {}, found);
    expect(found.mock.calls.map(([, to]) => to[0].address ?? to)).toEqual([address, address]);
    expect([agent, resolve.mock.calls.length]).toEqual([false, 1]);
    expect((await post(outgoing)).problem).toMatch(/public internet/);
    expect(request).toHaveBeenCalledTimes(1);
  },
);

it('follows no redirect, reads each way of asking for a rest, and tells silence from absence', async () => {
  const { network, calls, faults, close } = await networkOf();
  onTestFinished(close);
  const outgoing = new Outgoing(network);
  const after = (fault) => (faults.push(fault), post(outgoing));

  const moved = await after(() => [307, {}, { location: 'https://hook.test/other' }]);
  expect([moved.problem, calls.length]).toEqual([expect.stringContaining('not followed'), 1]);
  expect((await after(() => [429, { retry_after: 64.5 }])).restMs).toBe(64_500);
  expect((await after(() => [503, {}, { 'retry-after': '120' }])).restMs).toBe(120_000);
  const date = new Date(Date.now() + 3_600_000).toUTCString();
  expect((await after(() => [429, {}, { 'retry-after': date }])).restMs).toBeGreaterThan(3e6);
  const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.5' };
  expect(await after(() => [200, { long: 'x'.repeat(1e6) }, spent])).toEqual({
    status: 200,
    problem: null,
    restMs: 1500,
  });
  expect(await after(() => undefined)).toMatchObject({ isInDoubt: true });
  expect(await after(() => new Promise(() => outgoing.abandon()))).toMatchObject({
    isInDoubt: true,
  });
  close();
  expect(await post(outgoing)).toEqual({
    status: 0,
    problem: 'The service could not be reached.',
    restMs: 0,
  });
});
