export const PICTURE_LIMITS = {
  pixels: 100_000_000,
  /** Of the process that decodes them, one at a time. */
  decodingBytes: 400 * 2 ** 20,
  decodingSeconds: 30,
  /** A picture is shrunk to this. */
  longestSide: 4096,
  /** Of the copy on cards and backdrops. */
  lightSide: 1600,
  portraitSide: 384,
};
