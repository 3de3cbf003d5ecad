import { expect, it } from 'vitest';
import { exportOf } from '../testing/files.ts';
import { narratorAt, serverWith } from '../testing/people.ts';

it('starts a campaign in a look, which its invite shows and a copy keeps', async () => {
  const { api } = await narratorAt((await serverWith()).home);
  const lookOf = async ({ campaign }) =>
    (await api.invitation((await api.invite(campaign)).token)).look;
  const start = (look) => api.startCampaign({ name: 'Far Reach', system: 'twin-dice', look });

  const started = await start('space');
  expect(await lookOf(started)).toBe('space');
  expect(await lookOf(await api.copyCampaign(started.campaign))).toBe('space');
  const file = new Blob([await exportOf({ api, ...started })]);
  expect(await lookOf(await api.importCampaign(file))).toBe('space');
  expect(await lookOf(await start(undefined))).toBe('fantasy');
  await expect(start('western')).rejects.toThrow(
    'The look must be one of fantasy, space, mystery.',
  );
});
