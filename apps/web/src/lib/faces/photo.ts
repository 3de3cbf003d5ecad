// The phone does the cutting, so that only the portrait itself is uploaded.

/** Enough to zoom into, and small enough for any phone's canvas. */
const LONGEST_SIDE = 2048;
/** Twice what the server keeps, since a browser shrinks more crudely. */
const PORTRAIT_SIDE = 768;

function canvasOf(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** A bitmap is turned as the photo's EXIF says. Resolves to nothing if the file is no picture. */
export async function uprightCopyOf(file: Blob): Promise<HTMLCanvasElement | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const context = canvasOf(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context.canvas;
}

/** The part of a photo that lies behind a square frame on the screen. */
export async function partBehind(frame: Element, photo: HTMLCanvasElement): Promise<Blob | null> {
  const [hole, shown] = [frame.getBoundingClientRect(), photo.getBoundingClientRect()];
  const scale = PORTRAIT_SIDE / hole.width;
  const context = canvasOf(PORTRAIT_SIDE, PORTRAIT_SIDE);
  context.scale(scale, scale);
  context.drawImage(photo, shown.x - hole.x, shown.y - hole.y, shown.width, shown.height);
  const encoded = (type: string) =>
    new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve, type, 0.9));
  // Safari cannot write WebP, which would keep a cut-out's transparency, and gives a large PNG instead.
  const webp = await encoded('image/webp');
  return webp?.type === 'image/webp' ? webp : encoded('image/jpeg');
}
