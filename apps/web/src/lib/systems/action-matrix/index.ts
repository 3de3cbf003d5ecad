import { actionMatrixView, type ActionMatrix } from '@riposte/engine/systems/action-matrix';
import { anyScreens } from '$lib/table/screens.ts';
import CastActions from './character/CastActions.svelte';
import NewCharacter from './character/NewCharacter.svelte';
import Sheet from './character/Sheet.svelte';
import SheetActions from './character/SheetActions.svelte';
import { summaryOf } from './character/summary.ts';
import { UseGear } from './character/kit-parts.ts';
import Vitals from './character/Vitals.svelte';
import Idle from './Idle.svelte';
import TruthActions from './lore/TruthActions.svelte';
import TruthButton from './lore/TruthButton.svelte';
import { playerPrompts, prompts } from './prompts.ts';
import Stage from './Stage.svelte';
import { staging } from './staging.ts';

export const screens = anyScreens<ActionMatrix>({
  view: actionMatrixView,
  Stage,
  staging,
  Sheet,
  NewCharacter,
  Vitals,
  summaryOf,
  loadEditDialog: () => import('./character/EditDialog.svelte'),
  loadNpcDialog: () => import('./character/NpcDialog.svelte'),
  loadGearFields: () => import('./character/GearFields.svelte'),
  GearActions: UseGear,
  milestoneGives: 'a gold star point',
  hasForecasts: true,
  hasAutopilot: true,
  loadPracticeHint: () => import('./practice-hint.ts'),
  CastActions,
  SheetActions,
  prompts,
  Idle,
  Draft: playerPrompts.part('Draft'),
  standing: ['foes'],
  draftAnswers: 'turn',
  JournalTools: TruthButton,
  EntryActions: TruthActions,
  moveOn: {
    call: { type: 'answerCall', label: 'Roll for them' },
    cells: { type: 'drawCells', label: 'Draw the cells' },
    turn: { type: 'passTurn', label: 'Skip turn' },
  },
  loadPlanning: () => import('./fight/planning.ts'),
  loadTeller: () => import('./teller.ts'),
  loadSettings: () => import('./Settings.svelte'),
  rollsFromSheets: true,
});
