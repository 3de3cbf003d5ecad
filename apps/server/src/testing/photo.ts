import sharp from 'sharp';

/** Eight pixels square. */
export const pngOf = (background: string) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .png()
    .toBuffer();

/** 12 megapixels, stored on its side as a phone stores them. Upright, it is red above and blue below. */
export function sidewaysPhoto(): Promise<Buffer> {
  const create = { width: 2000, height: 3000, channels: 3, background: 'red' } as const;
  return sharp({ create })
    .extend({ right: 2000, background: 'blue' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

/** A picture's mean red, green and blue, each as 0 or 1 if it is within a twentieth of that. */
export async function colourOf(picture: Buffer): Promise<number[]> {
  const { channels } = await sharp(picture).stats();
  return channels.slice(0, 3).map(({ mean }) => Math.round(mean / 25.5) / 10);
}

/** A PNG in one colour, of a laptop screen's size. */
export function plainPicture(): Promise<Buffer> {
  const create = { width: 1366, height: 800, channels: 3, background: 'teal' } as const;
  return sharp({ create }).png().toBuffer();
}

/** The share of a picture's pixels that are wholly transparent. */
export async function clearShareOf(picture: Buffer): Promise<number> {
  const alphas = await sharp(picture).ensureAlpha().extractChannel('alpha').raw().toBuffer();
  return alphas.filter((alpha) => alpha === 0).length / alphas.length;
}
