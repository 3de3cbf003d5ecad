import type { Component } from 'svelte';
import Lazy from './Lazy.svelte';

/** A component that is downloaded when it is first shown. */
export const lazily =
  <Props extends object>(load: () => Promise<Component<Props>>): Component<Props> =>
  (anchor, props) =>
    Lazy(anchor, { load: async () => ({ default: await load() }), props });
