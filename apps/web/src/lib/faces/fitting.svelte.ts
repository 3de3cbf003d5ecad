import type * as Fitting from '@riposte/engine/emblems';

let loaded = $state.raw<typeof Fitting>();
let asked: Promise<unknown> | undefined;

/** The words that suit a face to a name. They are downloaded when first asked for, and missing until then. */
export function fitting() {
  asked ??= import('@riposte/engine/emblems').then(
    (module) => (loaded = module),
    () => (asked = undefined),
  );
  return loaded;
}
