import { JSON_LINES, OCTETS } from '@riposte/protocol';
import { expect, it, onTestFinished, vi } from 'vitest';
import { exportOf, forged, pictureFrom } from '../testing/files.ts';
import { narratorAt, serverWith } from '../testing/people.ts';

async function campaignWithPicture() {
  const { home } = await serverWith();
  const narrator = await narratorAt(home);
  const picture = await pictureFrom(narrator);
  await narrator.does({ type: 'startScene', title: 'The docks', picture });
  const file = await exportOf(narrator);
  // Lines that follow each other closely are left out, so time must pass between any two.
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 100));
  onTestFinished(() => clock.mockRestore());
  return { narrator, file, moves: JSON.parse(file).commits.length };
}

async function post(address, body, cookie = '') {
  const headers = { accept: JSON_LINES, cookie, ...(body && { 'content-type': OCTETS }) };
  const reply = await fetch(address, { method: 'POST', body, headers });
  const lines = (await reply.text()).trim().split('\n');
  return { reply, lines: lines.map((line) => JSON.parse(line)) };
}

it('an import and a duplicate say how far they are, and a newcomer still gets their seat', async () => {
  const { narrator, file, moves } = await campaignWithPicture();
  const { api, campaign: id } = narrator;
  const due = [
    { progress: { step: 'moves', done: 0, total: moves } },
    { progress: { step: 'pictures', done: 0, total: 1 } },
    { report: { campaign: expect.any(String) } },
  ];
  expect((await post(api.address('copyCampaign', { id }), null, api.cookie)).lines).toEqual(due);
  const { reply, lines } = await post(api.address('importCampaign', {}), file);
  expect(lines).toEqual(due);
  api.cookie = reply.headers.getSetCookie()[0].split(';')[0];
  expect((await api.dashboard()).campaigns).toMatchObject([{ id: lines[2].report.campaign }]);
});

it('an error has its status before the first line, and is the last line after it', async () => {
  const { narrator, file } = await campaignWithPicture();
  const { api } = narrator;
  const address = api.address('importCampaign', {});
  const early = await post(address, 'not a campaign', api.cookie);
  expect([early.reply.status, early.lines]).toEqual([400, [{ error: expect.any(String) }]]);

  const mismatched = forged(file, ({ snapshot }) => (snapshot.campaign.name = 'Another'));
  const { lines } = await post(address, mismatched, api.cookie);
  expect(lines[0]).toHaveProperty('progress');
  expect(lines.at(-1)).toEqual({ error: expect.stringContaining('snapshot does not match') });
  expect((await api.dashboard()).campaigns).toHaveLength(1);
});
