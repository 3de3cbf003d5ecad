<script lang="ts">
  import { resolve } from '$app/paths';
  import { Opener } from '$lib';
  import IdleHint from '$lib/dock/IdleHint.svelte';
  import PracticeButton from '$lib/home/PracticeButton.svelte';
  import CheckButton from './checks/CheckButton.svelte';
  import { later } from './later.ts';
  import { useContests } from './table.ts';

  const table = useContests();
  const InTheWay = later('InTheWay');
</script>

{#if table.isNarrator}
  <div class="split">
    <CheckButton class="large" />
    <Opener large primary key="s" load={() => import('./fight/ContestDialog.svelte')}>
      Start a contest
    </Opener>
  </div>
{:else if table.campaign.practice}
  <div class="split">
    <PracticeButton class="large">Fight again</PracticeButton>
    <a class="button primary" href={resolve('/')}>Host a table</a>
  </div>
{:else if !table.play.fight && table.cast.some(({ obstacle }) => obstacle)}
  <InTheWay />
{:else}
  <IdleHint />
{/if}
