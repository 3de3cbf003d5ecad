import sharp from 'sharp';
import type { Person } from './people.ts';

export const blobOf = (content: string | Uint8Array) =>
  new Blob([typeof content === 'string' ? content : new Uint8Array(content)]);

export async function pictureFrom({ api, campaign }: Person): Promise<string> {
  const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  return (await api.addPicture(campaign, blobOf(png))).picture;
}

export const exportOf = async ({ api, campaign }: Person) =>
  (await api.fetch(api.exportAddress(campaign))).text();
export const markdownOf = async ({ api, campaign }: Person) =>
  (await api.fetch(api.storyAddress(campaign))).text();
