import { oddOrEvenView, type OddOrEven } from '@riposte/engine/systems/odd-or-even';
import { anyScreens } from '$lib/table/screens.ts';
import CallPrompt from './CallPrompt.svelte';
import Idle from './Idle.svelte';

export const screens = anyScreens<OddOrEven>({
  view: oddOrEvenView,
  prompts: { call: CallPrompt },
  Idle,
});
