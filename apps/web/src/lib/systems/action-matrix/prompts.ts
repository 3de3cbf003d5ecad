import { lazily } from '$lib/ui/lazily.ts';
import call from './checks/CallPrompt.svelte';
import mixed from './checks/MixedPrompt.svelte';
import turn from './fight/TurnPrompt.svelte';
import cells from './harm/CellsPrompt.svelte';

export const narratorPrompts = lazily(() => import('./narrator-prompts.ts'));

export const prompts = {
  call,
  mixed,
  turn,
  cells,
  foes: narratorPrompts.part('foes'),
  consequence: narratorPrompts.part('consequence'),
  proposal: narratorPrompts.part('proposal'),
  sweep: narratorPrompts.part('sweep'),
  crafted: narratorPrompts.part('crafted'),
  craftPlan: narratorPrompts.part('craftPlan'),
};
