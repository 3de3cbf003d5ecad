import { refuse } from '@riposte/engine';

const LONGEST_SIDE = 1600;
const MOST_PIXELS = 100_000_000;

// Loaded on first use, since most starts never need it.
async function open(file: Buffer) {
  const { default: sharp } = await import('sharp');
  // SVG and the rarer formats are never parsed.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({
    operation: ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map(
      (format) => `VipsForeignLoad${format}Buffer`,
    ),
  });
  return sharp(file, { limitInputPixels: MOST_PIXELS, failOn: 'error' });
}

/** Turns a picture upright, shrinks it, and drops its metadata, which can hold where it was taken. */
export function preparedPicture(file: Buffer): Promise<Buffer> {
  return open(file)
    .then((picture) =>
      picture
        .autoOrient()
        .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
        .webp({ quality: 80 })
        .toBuffer(),
    )
    .catch((error: Error) =>
      refuse(
        /pixel limit/.test(error.message)
          ? 'That picture is over 100 megapixels.'
          : 'That file is not a whole JPEG, PNG, WebP, GIF or AVIF picture.',
        'malformed',
      ),
    );
}

/** An imported picture is kept as it is if it could have come from `preparedPicture`, so that it loses nothing each time. */
export async function keptPicture(file: Buffer): Promise<Buffer> {
  const facts = await open(file)
    .then((picture) => picture.metadata())
    .catch(() => undefined);
  const isPrepared =
    facts?.format === 'webp' &&
    Math.max(facts.width, facts.height) <= LONGEST_SIDE &&
    !facts.exif &&
    !facts.xmp;
  return isPrepared ? file : preparedPicture(file);
}
