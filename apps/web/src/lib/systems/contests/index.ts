import { CONTESTS, contestsView, titleOf, type Contests } from '@riposte/engine/systems/contests';
import { anyScreens } from '$lib/table/screens.ts';
import NewCharacter from './character/NewCharacter.svelte';
import { summaryOf } from './character/summary.ts';
import Vitals from './character/Vitals.svelte';
import Meanwhile from './fight/Meanwhile.svelte';
import Idle from './Idle.svelte';
import { later } from './later.ts';
import { prompts } from './prompts.ts';
import Stage from './Stage.svelte';
import { staging } from './staging.ts';

export const screens = anyScreens<Contests>({
  view: contestsView,
  Stage,
  staging,
  Sheet: later('Sheet'),
  NewCharacter,
  Vitals,
  summaryOf,
  loadEditDialog: () => import('./character/AnyEditDialog.svelte'),
  loadNpcDialog: () => import('./character/NpcDialog.svelte'),
  loadGearFields: () => import('./gear/GearFields.svelte'),
  loadGrowthDialog: () => import('./gear/GrowthDialog.svelte'),
  hasForecasts: true,
  hasAutopilot: true,
  CastActions: later('CastActions'),
  Roster: later('Parties'),
  prompts,
  Idle,
  Meanwhile,
  moveOn: {
    turn: { type: 'moveOn', label: 'Skip turn' },
    claim: { type: 'moveOn', label: 'Cancel claim' },
    window: { type: 'moveOn', label: 'They pass' },
    support: { type: 'moveOn', label: 'Keep die' },
    bid: { type: 'moveOn', label: 'Enter 0' },
  },
  loadPracticeHint: () => import('./practice-hint.ts'),
  isFreePlay: () => false,
  isTimed: (prompt, { play: { fight } }) =>
    prompt.kind === 'window' &&
    !prompt.characters.includes(fight?.chain?.links.at(-1)?.target?.id ?? ''),
  loadOrders: () => import('./orders/StandingOrders.svelte'),
  loadPlanning: () => import('./orders/planning.ts'),
  loadTeller: () => import('./teller.ts'),
  loadSettings: () => import('./Settings.svelte'),
  hasParties: true,
  headline({ play: { fight }, campaign: { scene } }) {
    if (!fight) return null;
    const [title, kind] = [
      fight.title || (scene?.title ?? titleOf(fight)),
      CONTESTS[fight.kind].label,
    ];
    const round = fight.outcome ? 'Finished' : `Round ${fight.round}`;
    return {
      title,
      detail: title.includes(kind) || fight.kind === 'fight' ? round : `${round} · ${kind}`,
    };
  },
});
