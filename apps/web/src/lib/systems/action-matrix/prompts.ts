import call from './checks/CallPrompt.svelte';
import mixed from './checks/MixedPrompt.svelte';
import foes from './fight/FoesPrompt.svelte';
import turn from './fight/TurnPrompt.svelte';
import cells from './harm/CellsPrompt.svelte';
import consequence from './harm/ConsequencePrompt.svelte';
import proposal from './lore/ProposalPrompt.svelte';
import sweep from './lore/SweepPrompt.svelte';
import crafted from './spells/CraftedPrompt.svelte';
import craftPlan from './spells/PlanPrompt.svelte';

export const prompts = {
  call,
  mixed,
  foes,
  turn,
  cells,
  consequence,
  proposal,
  sweep,
  crafted,
  craftPlan,
};
