import sharp from 'sharp';
import { expect, it, vi } from 'vitest';
import { narratorAt, serverWith } from '../testing/people.ts';

/** Rules one pixel wide and two apart, as fine as the strokes of a small label. */
const ruled = (width, height) =>
  sharp(
    Buffer.alloc(width * height).map((_, index) => ((index % width) % 4 ? 255 : 0)),
    { raw: { width, height, channels: 1 } },
  );

it('a map keeps its fine lines, and its light copy is made once for all who ask', async () => {
  const { home, services } = await serverWith();
  const keepLight = vi.spyOn(services.store.pictures, 'keepLight');
  const { api, campaign } = await narratorAt(home);
  const upload = async (picture) =>
    (await api.addPicture(campaign, new Blob([await picture.png().toBuffer()]))).picture;
  const fetched = async (picture, size) =>
    sharp(await (await api.fetch(api.pictureAddress(campaign, picture, size))).arrayBuffer());
  const widthOf = async (...asked) => (await (await fetched(...asked)).metadata()).width;

  const map = await upload(ruled(4000, 200));
  const row = { left: 2000, top: 100, width: 8, height: 1 };
  const shades = await (await fetched(map, 'full')).extract(row).greyscale().raw().toBuffer();
  expect([...shades].map((shade) => Math.round(shade / 255))).toEqual([0, 1, 1, 1, 0, 1, 1, 1]);
  expect(await Promise.all([widthOf(map), widthOf(map)])).toEqual([1600, 1600]);
  expect([await widthOf(map), await widthOf(map, 'full')]).toEqual([1600, 4000]);

  expect(await widthOf(await upload(ruled(1600, 8).ensureAlpha(0.5)))).toBe(1600);
  expect(keepLight).toHaveBeenCalledTimes(1);
  expect(await widthOf(await upload(ruled(1601, 8).ensureAlpha(0.5)))).toBe(1600);
});
