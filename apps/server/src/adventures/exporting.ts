// The narrator's prep as a zip, a file at a time.
import { refuse } from '@riposte/engine';
import { picturesOf } from '@riposte/engine/prep';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { inWorker } from '../files/bounded.ts';
import { COPY_LIMITS } from '../files/limits.ts';
import { yieldToSockets } from '../storage/pieces.ts';
import type { Store } from '../storage/store.ts';
import type { AdventurePart } from './adventure-worker.ts';
import { pathOfPicture, titleOfPrep, type Prep } from './writing.ts';

/** All of it before the reply begins, so that a failure is an error and not half a zip. */
export async function markdownOfPrep(prep: Prep): Promise<string[]> {
  const bounds = {
    patienceMs: () => COPY_LIMITS.copyStalledMs,
    takesMore: (what: string) => refuse(`This prep takes too much ${what} to write out.`, 'limit'),
  };
  const files = [];
  for await (const part of inWorker<AdventurePart>('adventure', prep, bounds))
    if (part.kind === 'written') files.push(part.text);
  return files;
}

export async function* zipOf(
  store: Store,
  campaign: string,
  prep: Prep,
  files: string[],
  setting: { stated?: string; yaml?: string } = {},
) {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  function* add(entry: ZipPassThrough | ZipDeflate, bytes: Uint8Array) {
    zip.add(entry);
    entry.push(bytes, true);
    yield* ready.splice(0);
  }

  const name =
    titleOfPrep(prep)
      .match(/[\p{L}\p{N}\p{M}]+/gu)
      ?.join(' ') ?? 'Adventure';
  for (const [at, text] of files.entries()) {
    yield* add(
      new ZipDeflate(files.length > 1 ? `${name} ${at + 1}.md` : `${name}.md`),
      Buffer.from(text),
    );
    await yieldToSockets();
  }
  if (setting.stated && setting.yaml)
    yield* add(new ZipDeflate(setting.stated), Buffer.from(setting.yaml));
  for (const id of new Set(prep.scenes.flatMap(picturesOf))) {
    const webp = await store.pictures.get(campaign, id);
    if (webp) yield* add(new ZipPassThrough(pathOfPicture(id)), webp);
    await yieldToSockets();
  }
  zip.end();
  yield* ready;
}
