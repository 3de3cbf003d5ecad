// What the dock shows for a character, which nobody needs in order to sit down.
export { default as call } from './checks/CallPrompt.svelte';
export { default as Draft } from './checks/Draft.svelte';
export { default as mixed } from './checks/MixedPrompt.svelte';
export { default as turn } from './fight/TurnPrompt.svelte';
export { default as cells } from './harm/CellsPrompt.svelte';
