import { plainPicture } from '../../apps/server/src/testing/photo.ts';

/** A picture for `setInputFiles`. */
export const pictureFile = async () => ({
  name: 'picture.png',
  mimeType: 'image/png',
  buffer: await plainPicture(),
});
