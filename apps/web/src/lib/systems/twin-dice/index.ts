import { spanOf, twinDiceView, type TwinDice } from '@riposte/engine/systems/twin-dice';
import { anyScreens } from '$lib/table/screens.ts';
import { lazily } from '$lib/ui/lazily.ts';
import NewCharacter from './character/NewCharacter.svelte';
import { summaryOf } from './character/summary.ts';
import Vitals from './character/Vitals.svelte';
import Meanwhile from './fight/Meanwhile.svelte';
import Idle from './Idle.svelte';
import { prompts } from './prompts.ts';
import Stage from './Stage.svelte';
import { staging } from './staging.ts';

const { part } = lazily(() => import('./sheet-parts.ts'));

export const screens = anyScreens<TwinDice>({
  view: twinDiceView,
  Stage,
  staging,
  Sheet: part('Sheet'),
  NewCharacter,
  Vitals,
  summaryOf,
  loadEditDialog: () => import('./character/EditDialog.svelte'),
  loadNpcDialog: () => import('./character/NpcDialog.svelte'),
  loadGrowthDialog: () => import('./downtime/GrowthDialog.svelte'),
  hasForecasts: true,
  hasAutopilot: true,
  loadPracticeHint: () => import('./practice-hint.ts'),
  CastActions: part('CastActions'),
  SheetActions: part('SheetActions'),
  prompts,
  Idle,
  Meanwhile,
  moveOn: { declare: { type: 'skipUndeclared', label: 'Skip the rest' } },
  loadPlanning: () => import('./fight/planning.ts'),
  loadTeller: () => import('./teller.ts'),
  loadSettings: () => import('./Settings.svelte'),
  headline: ({ play: { fight, downtime } }) =>
    downtime && !fight ? { title: 'Downtime', detail: spanOf(downtime) } : null,
});
