import { spanOf, twinDiceView, type TwinDice } from '@riposte/engine/systems/twin-dice';
import { anyScreens } from '$lib/table/screens.ts';
import Cast from './character/Cast.svelte';
import Idle from './Idle.svelte';
import Meanwhile from './fight/Meanwhile.svelte';
import NewCharacter from './character/NewCharacter.svelte';
import { prompts } from './prompts.ts';
import Settings from './Settings.svelte';
import Sheet from './character/Sheet.svelte';
import Stage from './Stage.svelte';
import Vitals from './character/Vitals.svelte';

export const screens = anyScreens<TwinDice>({
  view: twinDiceView,
  Stage,
  Cast,
  Sheet,
  NewCharacter,
  Vitals,
  prompts,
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
