// From an upload to the narrator's prep: all of it, or none.
import { documentsOf, picturesIn, refuse, type SharedCommand } from '@riposte/engine';
import { merged } from '@riposte/engine/prep';
import { WIRE_LIMITS, type Progress, type AdventureReport } from '@riposte/protocol';
import { checkRoom } from '../campaigns/space.ts';
import { tableOf } from '../http/access.ts';
import { HttpError } from '../http/errors.ts';
import { adventurePicture, checkPicture } from '../pictures/preparing.ts';
import type { Services } from '../services.ts';
import { isInUse, takeSetting } from '../setting/keeping.ts';
import { yieldToSockets } from '../storage/pieces.ts';
import type { SeatContext } from '../story/reader.ts';
import { adventureFrom, type Read } from './reader.ts';
import { reportOf } from './report.ts';

export interface Upload {
  fd: number;
  name: string;
  user: string;
  /** Also switch to the setting that it names. */
  takesSetting?: boolean;
  onProgress(progress: Progress): void;
}

/** What it would do to the prep as it now stands. It refuses what does not fit. */
async function rehearsed(services: Services, context: SeatContext, { scenes }: Read) {
  const state = await tableOf(services, context).current();
  let made = 0;
  await yieldToSockets();
  return merged(documentsOf(state, 'narrator').scenes, scenes, (letter) => `${letter}0-${++made}`);
}

/** Opening every picture of a large vault would take most of the import's time again. */
const OPENED_IN_A_PREVIEW = 12;

export async function previewAdventure(
  services: Services,
  context: SeatContext,
  { name, user, ...reader }: Upload,
): Promise<AdventureReport> {
  let checked = 0;
  const adventure = await adventureFrom(
    { name, havePictures: await services.store.pictures.idsOf(context.id) },
    {
      ...reader,
      onRead: async (read) => void (await rehearsed(services, context, read)),
      onPicture: (_, bytes) => checkPicture(bytes, user, ++checked > OPENED_IN_A_PREVIEW),
    },
  );
  const report = reportOf(adventure, await rehearsed(services, context, adventure));
  const { setting } = adventure;
  return {
    ...report,
    offers: setting && { name: setting.name, isInUse: isInUse(context, setting) },
  };
}

export async function importAdventure(
  services: Services,
  context: SeatContext,
  { name, user, takesSetting, ...reader }: Upload,
): Promise<AdventureReport> {
  const [{ id, seat }, { store }] = [context, services];
  await checkRoom(store, id);
  // One that nothing uses could be swept away before this is stored, so it is stored afresh.
  const stored = await store.pictures.idsOf(id);
  const inUse = new Set(picturesIn(await tableOf(services, context).current()));
  const added: string[] = [];
  try {
    const adventure = await adventureFrom(
      { name, havePictures: stored.filter((picture) => inUse.has(picture)) },
      {
        ...reader,
        async onRead(read) {
          const all = new Set([...stored, ...read.pictures.map(({ id }) => id)]);
          if (all.size > Math.max(stored.length, WIRE_LIMITS.picturesPerCampaign))
            refuse(`A campaign holds ${WIRE_LIMITS.picturesPerCampaign} pictures.`, 'limit');
          await rehearsed(services, context, read);
        },
        async onPicture(picture, bytes) {
          const webp = await adventurePicture(bytes, picture.use, user);
          await checkRoom(store, id);
          await store.pictures.put(id, { id: picture.id, webp });
          added.push(picture.id);
        },
      },
    );
    const changes = await rehearsed(services, context, adventure);
    const command: SharedCommand = { type: 'importAdventure', seat, scenes: adventure.scenes };
    const verdict = await tableOf(services, context).submitOnce(command);
    // A write that got no answer may have gone through, and the sweep will know.
    if (verdict.kind !== 'refused' || verdict.problem.code === 'unavailable') added.length = 0;
    if (verdict.kind === 'refused') throw HttpError.from(verdict.problem);
    if (takesSetting && adventure.setting) await takeSetting(services, context, adventure.setting);
    await yieldToSockets();
    return reportOf(adventure, changes);
  } finally {
    for (const picture of added) await store.pictures.drop(id, picture);
  }
}
