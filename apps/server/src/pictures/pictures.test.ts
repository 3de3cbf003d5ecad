import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { crc32, createDeflate } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { keptPicture, preparedPicture } from './preparing.ts';

const plain = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } });
const noise = (side, channels = 4) =>
  sharp(randomBytes(side * side * channels), { raw: { width: side, height: side, channels } });
const sizeOf = async (webp) => {
  const { width, height } = await sharp(webp).metadata();
  return [width, height];
};

/** Blank, with four channels of 16 bits. It is written a row at a time, since sharp would need what is being tested for. */
async function deepPng(width, height, { interlaced }) {
  const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  // Each row starts with a byte of its own, and interlacing makes 15 rows of every 8.
  const filterBytes = Buffer.alloc(interlaced ? (height * 15) / 8 : height);
  const rows = Readable.from([...Array(height).fill(Buffer.alloc(width * 8)), filterBytes]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', word(width), word(height), Buffer.from([16, 6, 0, 0, Number(interlaced)])),
    ...chunk('IDAT', await buffer(rows.pipe(createDeflate({ level: 1 })))),
    ...chunk('IEND'),
  ]);
}

describe('a small file that is huge once decoded', () => {
  it('is refused, four at once, while the server stays small', async () => {
    const png = await deepPng(9992, 9992, { interlaced: true });
    const before = process.resourceUsage().maxRSS;
    const answers = Array.from({ length: 4 }, () =>
      preparedPicture(png).catch(({ message }) => message),
    );
    for (const answer of await Promise.all(answers))
      expect(String(answer)).toMatch(/too much work/);
    expect((process.resourceUsage().maxRSS - before) / 1024).toBeLessThan(200);
  });

  it('is refused if it is very wide, also in an import, and the next picture is not', async () => {
    const png = await deepPng(12_000_000, 2, { interlaced: false });
    const next = await plain(8, 8).png().toBuffer();
    const [refusal, webp] = await Promise.all([
      keptPicture(png).catch(({ message }) => message),
      preparedPicture(next),
    ]);
    expect(refusal).toMatch(/too much work/);
    expect(await sizeOf(webp)).toEqual([8, 8]);
  });

  it('is refused if it is a progressive JPEG', async () => {
    const options = { progressive: true, chromaSubsampling: '4:4:4' };
    const jpeg = await plain(8500, 8500).jpeg(options).toBuffer();
    await expect(preparedPicture(jpeg)).rejects.toThrow(/too much work/);
  });
});

it('a picture that is still being decoded at the deadline is refused', async () => {
  const png = await plain(4000, 4000).png().toBuffer();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const answer = preparedPicture(png).catch(({ message }) => message);
  // No answer can come within this turn of the event loop.
  for (let step = 0; step < 100 && !vi.getTimerCount(); step++) await Promise.resolve();
  vi.runAllTimers();
  expect(await answer).toMatch(/too much work/);
});

it.each([
  [
    '12 megapixels, held upright',
    () => plain(4032, 3024).withMetadata({ orientation: 6 }).jpeg(),
    [3024, 4032],
  ],
  [
    '48 megapixels, held upright',
    () => plain(8064, 6048).withMetadata({ orientation: 8 }).jpeg(),
    [3072, 4096],
  ],
  ['a panorama', () => plain(16_000, 3900).jpeg(), [4096, 998]],
  ['a large map', () => plain(8000, 6000).png({ compressionLevel: 1 }), [4096, 3072]],
])('a real picture is shrunk: %s', async (_, picture, size) => {
  expect(await sizeOf(await preparedPicture(await picture().toBuffer()))).toEqual(size);
});

it('a photo that only just fits in memory is kept, at one size or the other', async () => {
  const jpeg = await plain(8160, 6120).jpeg({ progressive: true }).toBuffer();
  expect((await sizeOf(await preparedPicture(jpeg)))[0]).toBeOneOf([4096, 1600]);
});

it("one person's queue of pictures lets another's go second", async () => {
  const png = await plain(8, 8).png().toBuffer();
  const order = [];
  await Promise.all(
    ['Wren', 'Wren', 'Wren', 'Wren', 'Bram'].map((who) =>
      preparedPicture(png, who).then(() => order.push(who)),
    ),
  );
  expect(order).toEqual(['Wren', 'Bram', 'Wren', 'Wren', 'Wren']);
});

describe('an imported picture', () => {
  const prepared = async (picture) => preparedPicture(await picture.png().toBuffer());

  it('is kept byte for byte if it was prepared here', async () => {
    for (const picture of [plain(1, 1), plain(2000, 30), noise(16), noise(400), noise(400, 3)]) {
      const webp = await prepared(picture);
      expect((await keptPicture(webp)).equals(webp)).toBe(true);
    }
  });

  it('is refused if it is broken behind a sound header', async () => {
    const webp = (await prepared(noise(400, 3))).subarray(0, 60_000);
    webp.writeUInt32LE(webp.length - 8, 4);
    webp.writeUInt32LE(webp.length - 20, 16);
    expect(await sizeOf(webp)).toEqual([400, 400]);
    await expect(keptPicture(webp)).rejects.toThrow(/not a whole/);
  });

  it('loses all its frames but the first', async () => {
    const frames = await Promise.all(
      ['red', 'blue'].map((ink) => plain(8, 8, ink).png().toBuffer()),
    );
    const animated = await sharp(frames, { join: { animated: true } })
      .webp()
      .toBuffer();
    expect((await sharp(animated).metadata()).pages).toBe(2);
    expect((await sharp(await keptPicture(animated)).metadata()).pages).toBeUndefined();
  });

  it('loses whatever was put after it', async () => {
    const padded = Buffer.concat([await prepared(plain(8, 8)), Buffer.from('a stowaway')]);
    expect((await keptPicture(padded)).includes('a stowaway')).toBe(false);
  });
});
