import type { Component } from 'svelte';
import Lazy from './Lazy.svelte';

/** A module of components that is downloaded on demand. Once it is here they show with no blank moment. */
export function lazily<Module>(download: () => Promise<Module>) {
  let loaded: Module | undefined;
  const load = async () => (loaded ??= await download());

  function part<Name extends keyof Module>(name: Name) {
    const from = (module: Module) => module[name] as Component;
    const shown: Component = (anchor, props) =>
      loaded
        ? from(loaded)(anchor, props)
        : Lazy(anchor, { load: async () => ({ default: from(await load()) }), props });
    return shown as Module[Name];
  }
  return { load, part };
}
