// The prompts that only the narrator is ever shown, and that players need not download.
export { default as foes } from './fight/FoesPrompt.svelte';
export { default as consequence } from './harm/ConsequencePrompt.svelte';
export { default as proposal } from './lore/ProposalPrompt.svelte';
export { default as sweep } from './lore/SweepPrompt.svelte';
export { default as crafted } from './spells/CraftedPrompt.svelte';
export { default as craftPlan } from './spells/PlanPrompt.svelte';
