import { closeSync, fstatSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { narratorAt, serverWith } from '../testing/people.ts';
import { scratchFolder } from '../testing/process.ts';
import { sharedJson } from '../storage/shared-json.ts';
import * as frames from './frames.ts';

const sendCommit = (socket, commit) =>
  frames.sendCommit([new frames.Outlet(socket)], commit, sharedJson());

/** A client's raw messages, and its socket on the server. */
async function connected() {
  const { home, services } = await serverWith();
  const narrator = await narratorAt(home);
  const { socket: client, heard, of } = narrator.bareSocket();
  await expect.poll(() => of('presence')).toHaveLength(1);
  const { room } = services.tables.get({ id: narrator.campaign, system: 'contests' });
  const socket = room.sockets.find(({ id }) => id === client.id);
  await expect.poll(() => socket.conn.transport.writable).toBe(true);
  const packets = [];
  client.io.engine.on('data', (data) => packets.push(data));
  heard.length = 0;
  return { socket, heard, packets };
}

const commitOf = (seq, text = '') => ['command', seq, [{ type: 'said', text }]];

it.each([0, 200, 70_000])('writes what socket.io would, for %i letters', async (letters) => {
  const { socket, packets } = await connected();
  const commit = commitOf(1, `"\u2028\ud800🎲${'é'.repeat(letters)}`);
  const emit = vi.spyOn(socket, 'emit');
  sendCommit(socket, commit);
  expect(emit).not.toHaveBeenCalled();
  socket.emit('commit', ...commit);
  await expect.poll(() => packets).toHaveLength(2);
  expect(packets[0]).toBe(packets[1]);
});

it('overtakes nothing that socket.io has queued', async () => {
  const { socket, heard } = await connected();
  sendCommit(socket, commitOf(1));
  socket.emit('repeated', 'command', 2);
  socket.emit('repeated', 'command', 3);
  sendCommit(socket, commitOf(4));
  await expect.poll(() => heard.map(([, , seq]) => seq)).toEqual([1, 2, 3, 4]);

  await expect.poll(() => socket.conn.transport.writable).toBe(true);
  socket.emit('repeated', 'command', 5);
  socket.emit('repeated', 'command', 6);
  sendCommit(socket, commitOf(7));
  await expect.poll(() => heard.slice(4).map(([, , seq]) => seq)).toEqual([5, 6, 7]);
});

it('sends the rest of a frame that the system took only a part of, before the next', async () => {
  const { socket, heard } = await connected();
  const long = 'é'.repeat(8_000_000);
  const rest = vi.spyOn(socket.request.socket, 'write');
  sendCommit(socket, commitOf(1, long));
  sendCommit(socket, commitOf(2));
  await expect.poll(() => heard.map(([, , seq]) => seq)).toEqual([1, 2]);
  expect(rest.mock.calls[0][0].length).toBeLessThan(2 * long.length);
  expect(heard[0][3][0].text === long).toBe(true);
});

it('writes nothing to whatever takes over the descriptor of a closed socket', async () => {
  const { socket } = await connected();
  const { fd } = socket.request.socket._handle;
  const folder = scratchFolder();
  sendCommit(socket, commitOf(1, 'A secret'));
  socket.request.socket.destroy();
  // The lowest free descriptor is always the next.
  const files = [];
  while (!(files.at(-1) >= fd)) files.push(openSync(join(folder, 'other'), 'a'));
  frames.writeFrames();
  expect([files.at(-1), fstatSync(fd).size]).toEqual([fd, 0]);
  files.forEach((file) => closeSync(file));
  rmSync(folder, { recursive: true });
});
