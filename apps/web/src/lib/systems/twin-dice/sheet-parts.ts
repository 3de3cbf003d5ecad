// One download, which follows the prompt.
export { default as CastActions } from './character/CastActions.svelte';
export { default as Sheet } from './character/Sheet.svelte';
export { default as SheetActions } from './character/SheetActions.svelte';
