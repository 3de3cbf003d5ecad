import { lazily } from '$lib/ui/lazily.ts';
import declare from './fight/DeclarePrompt.svelte';

export const narratorPrompts = lazily(() => import('./narrator-prompts.ts'));

export const prompts = {
  declare,
  attempt: narratorPrompts.part('attempt'),
  activity: narratorPrompts.part('activity'),
  proposal: narratorPrompts.part('proposal'),
  accept: narratorPrompts.part('accept'),
  read: narratorPrompts.part('read'),
  roundOver: narratorPrompts.part('roundOver'),
};
