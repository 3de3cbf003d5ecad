<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { defeatOf, type Contest, type Outcome } from '@riposte/engine/systems/contests';
  import { useContests } from '../table.ts';

  let { contest, outcome }: { contest: Contest; outcome: Outcome } = $props();
  const table = useContests();
  const winner = $derived(contest.parties.find(({ id }) => id === outcome.winner));
</script>

<div class="card stack tight spoiler" role="group" aria-label="Outcome">
  <h2>
    {#if winner}Victory for <bdi>{winner.name}</bdi>{:else}Nobody prevails{/if}
  </h2>
  {#each contest.parties.filter(({ out }) => out) as party (party.id)}
    <p class="bad"><bdi>{capitalised(party.name)}</bdi>: {defeatOf(contest, party)}</p>
  {/each}
  <p class="eyebrow">At stake</p>
  <p class="told" dir="auto">{contest.stakes}</p>
  {#if table.isNarrator}<button onclick={() => table.send({ type: 'clearContest' })}>
      Back to the scene
    </button>{/if}
</div>

<style>
  .card {
    justify-items: center;
    padding: 1.1rem;
    border: 1px solid var(--decision-text);
    text-align: center;
  }
  h2 {
    color: var(--decision-text);
    font-size: 1.7rem;
  }
  .eyebrow,
  button {
    margin-top: 0.4rem;
  }
  :global(.on-show) .card {
    padding-block: 2rem;
    h2 {
      font-size: 3rem;
    }
  }
</style>
