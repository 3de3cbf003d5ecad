import { lazily } from '$lib/ui/lazily.ts';

export const playerPrompts = lazily(() => import('./player-prompts.ts'));
export const narratorPrompts = lazily(() => import('./narrator-prompts.ts'));

export const prompts = {
  call: playerPrompts.part('call'),
  mixed: playerPrompts.part('mixed'),
  turn: playerPrompts.part('turn'),
  cells: playerPrompts.part('cells'),
  foes: narratorPrompts.part('foes'),
  consequence: narratorPrompts.part('consequence'),
  proposal: narratorPrompts.part('proposal'),
  sweep: narratorPrompts.part('sweep'),
  crafted: narratorPrompts.part('crafted'),
  craftPlan: narratorPrompts.part('craftPlan'),
};
