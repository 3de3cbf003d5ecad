import { faceOf, type Face } from '@riposte/engine';
import type * as Fitting from '@riposte/engine/emblems';
import type { LiveTable } from '../table/live-table.svelte.ts';

let loaded = $state.raw<typeof Fitting>();
let asked: Promise<unknown> | undefined;

/** The face that suits a name. It is missing until the words for that, which few tables need, are downloaded. */
export function standInFor(
  who: { name: string; role?: string },
  table?: LiveTable,
): Face | undefined {
  asked ??= import('@riposte/engine/emblems').then(
    (module) => (loaded = module),
    () => (asked = undefined),
  );
  const cast = table?.cast.map((one) => ({ ...one, face: faceOf(table.campaign, one) }));
  return loaded?.standInFace(who, cast ?? []);
}
