// What only the list of characters and their sheets need. A phone opens on the table, so it comes later.
export { default as CastActions } from './CastActions.svelte';
export { default as Parties } from './Parties.svelte';
export { default as Sheet } from './AnySheet.svelte';
