import NewCharacterForm from '../cast/NewCharacterForm.svelte';
import Numbers from '../cast/Numbers.svelte';
import IdleHint from '../dock/IdleHint.svelte';
import PlainStage from '../stage/PlainStage.svelte';
import { lazily } from '../ui/lazily.ts';
import type { Replaceable } from './screens.ts';

/** Enough to play a small system that has only its prompts. */
export const DEFAULT_SCREENS: Replaceable = {
  Stage: PlainStage,
  Idle: IdleHint,
  Roster: lazily(() => import('../cast/Roster.svelte')).part('default'),
  Sheet: Numbers,
  Vitals: Numbers,
  NewCharacter: NewCharacterForm,
  summaryOf: () => ({}),
  loadEditDialog: () => import('../cast/EditNumbersDialog.svelte'),
  isFreePlay: ({ play }) => !play.fight,
  moveOn: {},
};
