// A map is kept large enough to read, and a card or a backdrop gets a copy that a phone can afford.
import type { Pictures } from '../storage/pictures.ts';
import { PICTURE_LIMITS } from './limits.ts';
import { lightPicture } from './preparing.ts';

/** Of a WebP that was prepared here: a lossy still, with a longer header if it has transparency. */
function longerSideOf(webp: Buffer): number {
  return webp.toString('latin1', 12, 16) === 'VP8X'
    ? 1 + Math.max(webp.readUIntLE(24, 3), webp.readUIntLE(27, 3))
    : Math.max(webp.readUInt16LE(26) & 0x3fff, webp.readUInt16LE(28) & 0x3fff);
}

/** Each is made when it is first asked for, which for an upload is by the narrator's own preview. */
export class LightCopies {
  /** A whole table asks at once. */
  private readonly making = new Map<string, Promise<Buffer>>();

  constructor(private readonly pictures: Pictures) {}

  async get(campaign: string, id: string): Promise<Buffer | undefined> {
    const webp = await this.pictures.lightest(campaign, id);
    if (!webp || longerSideOf(webp) <= PICTURE_LIMITS.lightSide) return webp;
    const key = `${campaign} ${id}`;
    const copy =
      this.making.get(key) ?? this.make(campaign, id, webp).finally(() => this.making.delete(key));
    this.making.set(key, copy);
    return copy;
  }

  private async make(campaign: string, id: string, webp: Buffer): Promise<Buffer> {
    const light = await lightPicture(webp, campaign);
    // On a full disk it is made again next time.
    await this.pictures.keepLight(campaign, id, light).catch(() => {});
    return light;
  }
}
