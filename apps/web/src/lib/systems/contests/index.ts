import { contestsView, type Contests } from '@riposte/engine/systems/contests';
import { anyScreens } from '$lib/table/screens.ts';
import Cast from './character/Cast.svelte';
import Coach from './Coach.svelte';
import Idle from './Idle.svelte';
import Meanwhile from './fight/Meanwhile.svelte';
import NewCharacter from './character/NewCharacter.svelte';
import { prompts } from './prompts.ts';
import Settings from './Settings.svelte';
import Sheet from './character/Sheet.svelte';
import Stage from './Stage.svelte';
import Vitals from './character/Vitals.svelte';

export const screens = anyScreens<Contests>({
  view: contestsView,
  Stage,
  Cast,
  Sheet,
  NewCharacter,
  Vitals,
  prompts,
  Idle,
  Meanwhile,
  waysOn: {
    turn: { type: 'moveOn', label: 'Skip turn' },
    claim: { type: 'moveOn', label: 'Cancel claim' },
    window: { type: 'moveOn', label: 'Close window' },
    support: { type: 'moveOn', label: 'Keep die' },
    bid: { type: 'moveOn', label: 'Enter 0' },
  },
  Coach,
  isTimed: true,
  Settings,
  headline: ({ play: { contest } }) =>
    contest && {
      title: contest.title,
      detail: contest.outcome ? 'Finished' : `Round ${contest.round}`,
    },
});
