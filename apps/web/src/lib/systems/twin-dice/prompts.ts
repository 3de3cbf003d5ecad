import attempt from './checks/AttemptPrompt.svelte';
import activity from './downtime/ActivityPrompt.svelte';
import proposal from './downtime/ProposalPrompt.svelte';
import accept from './fight/AcceptPrompt.svelte';
import declare from './fight/DeclarePrompt.svelte';
import read from './fight/ReadPrompt.svelte';
import roundOver from './fight/RoundOverPrompt.svelte';

export const prompts = { attempt, activity, proposal, declare, accept, read, roundOver };
