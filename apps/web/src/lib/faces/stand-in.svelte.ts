import type * as Fitting from '@riposte/engine/emblems';

let loaded = $state.raw<typeof Fitting>();
let asked: Promise<unknown> | undefined;

/** What suits a face to a name. Few tables need its words, so it is missing until they are downloaded. */
export function standIn() {
  asked ??= import('@riposte/engine/emblems').then(
    (module) => (loaded = module),
    () => (asked = undefined),
  );
  return loaded?.standInFace;
}
