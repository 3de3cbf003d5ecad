// Each frame of a GIF follows a block that says how long it shows. The others announce themselves.
// eslint-disable-next-line no-control-regex -- these are bytes
const GIF_FRAME = /!\xF9\x04.{4}\0[,!]/gs;
const MOVING = /^RIFF.{4}WEBPVP8X.*?ANIM|^.PNG.*?acTL|^.{4}ftypavis/s;

export async function isAnimated(file: Blob): Promise<boolean> {
  const bytes = new TextDecoder('latin1').decode(await file.arrayBuffer());
  if (bytes.startsWith('GIF8')) return (bytes.match(GIF_FRAME)?.length ?? 0) > 1;
  return MOVING.test(bytes.slice(0, 4096));
}
