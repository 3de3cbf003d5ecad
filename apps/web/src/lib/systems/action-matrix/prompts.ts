import { lazily } from '$lib/ui/lazily.ts';
import call from './checks/CallPrompt.svelte';
import mixed from './checks/MixedPrompt.svelte';
import turn from './fight/TurnPrompt.svelte';
import cells from './harm/CellsPrompt.svelte';

export const loadNarratorPrompts = () => import('./narrator-prompts.ts');

export const prompts = {
  call,
  mixed,
  turn,
  cells,
  foes: lazily(async () => (await loadNarratorPrompts()).foes),
  consequence: lazily(async () => (await loadNarratorPrompts()).consequence),
  proposal: lazily(async () => (await loadNarratorPrompts()).proposal),
  sweep: lazily(async () => (await loadNarratorPrompts()).sweep),
  crafted: lazily(async () => (await loadNarratorPrompts()).crafted),
  craftPlan: lazily(async () => (await loadNarratorPrompts()).craftPlan),
};
