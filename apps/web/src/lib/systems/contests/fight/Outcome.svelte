<script lang="ts">
  import { capitalised, listed, namesOf } from '@riposte/engine';
  import { defeatOf, hasPlayers, membersOf, stakesOf } from '@riposte/engine/systems/contests';
  import type { Contest, Outcome } from '@riposte/engine/systems/contests';
  import { Send, useContests } from '../table.ts';

  let { contest, outcome }: { contest: Contest; outcome: Outcome } = $props();
  const table = useContests();
  const winner = $derived(contest.parties.find(({ id }) => id === outcome.winner));
  // A player takes their own side. The narrator and the room take that of the player characters.
  const own = $derived(
    contest.parties.filter(
      ({ id }) => !table.isNarrator && membersOf(contest, id).some(table.runs),
    ),
  );
  const ours = $derived(
    own.length ? own : contest.parties.filter(({ id }) => hasPlayers(table.play, id)),
  );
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
    <p>Won by <bdi>{winner.name}</bdi></p>
  {:else}
    <h2 class="accent">Victory for <bdi>{winner.name}</bdi></h2>
  {/if}
  {#each contest.parties.filter(({ out }) => out) as party (party.id)}
    <p class="bad"><bdi>{capitalised(party.name)}</bdi>: {defeatOf(contest, party)}</p>
    {#if party.words}<p dir="auto"><strong><bdi>{party.by}</bdi>:</strong> {party.words}</p>{/if}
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
