<script lang="ts">
  import { Opener } from '$lib';
  import IdleHint from '$lib/dock/IdleHint.svelte';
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
{:else if !table.play.fight && table.cast.some(({ obstacle }) => obstacle)}
  <InTheWay />
{:else}
  <IdleHint />
{/if}
