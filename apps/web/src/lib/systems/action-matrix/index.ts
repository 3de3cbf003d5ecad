import { actionMatrixView, type ActionMatrix } from '@riposte/engine/systems/action-matrix';
import { anyScreens } from '$lib/table/screens.ts';
import Cast from './character/Cast.svelte';
import Draft from './checks/Draft.svelte';
import Idle from './Idle.svelte';
import NewCharacter from './character/NewCharacter.svelte';
import { prompts } from './prompts.ts';
import Settings from './Settings.svelte';
import Sheet from './character/Sheet.svelte';
import Stage from './Stage.svelte';
import TruthActions from './lore/TruthActions.svelte';
import TruthButton from './lore/TruthButton.svelte';
import Vitals from './character/Vitals.svelte';

export const screens = anyScreens<ActionMatrix>({
  view: actionMatrixView,
  Stage,
  Cast,
  Sheet,
  NewCharacter,
  Vitals,
  prompts,
  Idle,
  Draft,
  JournalTools: TruthButton,
  EntryActions: TruthActions,
  waysOn: {
    call: { type: 'answerCall', label: 'Roll for them' },
    cells: { type: 'drawCells', label: 'Draw the cells' },
    turn: { type: 'passTurn', label: 'Skip turn' },
  },
  Settings,
  hasWideSheets: true,
  isFreePlay: ({ play }) => !play.fight,
  headline: ({ play: { fight }, campaign }) =>
    fight && { title: campaign.scene?.title ?? 'A fight', detail: `Round ${fight.round}` },
});
