import { spanOf, twinDiceView, type TwinDice } from '@riposte/engine/systems/twin-dice';
import { anyScreens } from '$lib/table/screens.ts';
import Cast from './Cast.svelte';
import Idle from './Idle.svelte';
import Meanwhile from './Meanwhile.svelte';
import NewCharacter from './NewCharacter.svelte';
import Prompt from './Prompt.svelte';
import Settings from './Settings.svelte';
import Sheet from './Sheet.svelte';
import Stage from './Stage.svelte';
import Vitals from './Vitals.svelte';

export const screens = anyScreens<TwinDice>({
  view: twinDiceView,
  Stage,
  Cast,
  Sheet,
  NewCharacter,
  Vitals,
  Prompt,
  Idle,
  Meanwhile,
  isFreePlay: ({ play }) => !play.combat,
  waysOn: { declare: { type: 'skipUndeclared', label: 'Skip the rest' } },
  Settings,
  headline({ play: { combat, downtime } }) {
    if (combat) return { title: combat.title, detail: `Round ${combat.round}` };
    return downtime && { title: 'Downtime', detail: spanOf(downtime) };
  },
});
