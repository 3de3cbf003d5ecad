<script lang="ts">
  import { listed, namesOf } from '@riposte/engine';
  import { stakesOf } from '@riposte/engine/systems/contests';
  import type { Contest, Outcome } from '@riposte/engine/systems/contests';
  import { Button, isolated } from '$lib';
  import { useContests } from '../table.ts';
  import { endingOf, sideOf } from './ending.ts';

  let { contest, outcome }: { contest: Contest; outcome: Outcome } = $props();
  const table = useContests();
  const winner = $derived(contest.parties.find(({ id }) => id === outcome.winner));
  const ours = $derived(sideOf(table.view, contest, table.seat));
  const isDefeat = $derived(winner && ours.length > 0 && !ours.includes(winner));
</script>

<div
  class={['card stack tight centred', winner && ['theatre', isDefeat ? 'defeat' : 'victory']]}
  role="group"
  aria-label="Outcome"
>
  {#if !winner}
    <h2>Nobody prevails</h2>
  {:else if isDefeat}
    <h2 class="bad">Defeat for <bdi>{listed(namesOf(ours))}</bdi></h2>
  {:else}
    <h2 class="accent">Victory for <bdi>{winner.name}</bdi></h2>
  {/if}
  <p>{isolated(endingOf(contest))}</p>
  {#each contest.parties.filter(({ words }) => words) as { id, by, words } (id)}
    <p class="parting" dir="auto"><strong><bdi>{by}</bdi>:</strong> {words}</p>
  {/each}
  <p class="told"><span class="eyebrow">At stake</span> <bdi>{stakesOf(contest)}</bdi></p>
  {#if table.isNarrator}<Button onclick={() => table.send({ type: 'clearContest' })}>
      Back to the scene
    </Button>{/if}
</div>

<style>
  .card {
    padding: 0.8rem 1.1rem;
  }

  .eyebrow {
    margin-right: 0.3rem;
  }

  .card > :global(button) {
    justify-self: stretch;
  }
  /* The top of the stage scrolls away before the stakes or the button do. */
  :global(.stage .cards.fighting):has(> .card > :global(button)) {
    --room: 12rem;
    min-height: min(var(--room), 100cqh - 1rem);

    &:has(.parting) {
      --room: 15.5rem;
    }
  }
  h2 {
    font-size: 1.7rem;
  }
  :global(.on-show) .card {
    padding-block: 1.5rem;
    font-size: 1.3rem;

    h2 {
      font-size: 3rem;
    }

    /* With the last reveal under it, both would be shrunk past reading. */
    & ~ :global(*) {
      display: none;
    }
  }
</style>
