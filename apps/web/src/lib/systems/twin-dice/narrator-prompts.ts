// The prompts that only the narrator is ever shown, and that players need not download.
export { default as attempt } from './checks/AttemptPrompt.svelte';
export { default as activity } from './downtime/ActivityPrompt.svelte';
export { default as proposal } from './downtime/ProposalPrompt.svelte';
export { default as accept } from './fight/AcceptPrompt.svelte';
export { default as read } from './fight/ReadPrompt.svelte';
export { default as roundOver } from './fight/RoundOverPrompt.svelte';
