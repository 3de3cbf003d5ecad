<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { defeatOf, stakesOf, type Contest, type Outcome } from '@riposte/engine/systems/contests';
  import { Send, useContests } from '../table.ts';

  let { contest, outcome }: { contest: Contest; outcome: Outcome } = $props();
  const table = useContests();
  const winner = $derived(contest.parties.find(({ id }) => id === outcome.winner));
</script>

<div class="card stack tight centred outlined spoiler" role="group" aria-label="Outcome">
  <h2 class="accent">
    {#if winner}Victory for <bdi>{winner.name}</bdi>{:else}Nobody prevails{/if}
  </h2>
  {#each contest.parties.filter(({ out }) => out) as party (party.id)}
    <p class="bad"><bdi>{capitalised(party.name)}</bdi>: {defeatOf(contest, party)}</p>
  {/each}
  <p class="eyebrow">At stake</p>
  <p class="told" dir="auto">{stakesOf(contest)}</p>
  {#if table.isNarrator}<Send command={{ type: 'clearContest' }}>Back to the scene</Send>{/if}
</div>

<style>
  .card {
    padding: 1.1rem;
    gap: 0.55rem;
  }
  h2 {
    font-size: 1.7rem;
  }
  :global(.on-show) .card {
    padding-block: 2rem;
    h2 {
      font-size: 3rem;
    }
  }
</style>
