<!-- A decided simple contest. Both bids turn over together. -->
<script lang="ts">
  import { ROLES, sumOf, totalOf, type SimpleContest } from '@riposte/engine/systems/contests';
  import Name from '$lib/ui/Name.svelte';

  let { contest, compact = false }: { contest: SimpleContest; compact?: boolean } = $props();
  const isDraw = $derived(totalOf(contest.actor) === totalOf(contest.contester));
</script>

<div class={['split', { compact }]} role="group" aria-label="The reveal">
  {#each ROLES as role (role)}
    {const side = $derived(contest[role])}
    {const won = $derived(contest.winner === role)}
    <div class={['card', { won }]}>
      <strong class="name clipped"><Name name={side.who.name} /></strong>
      <p class="sum muted">{sumOf(side)}{side.entered ? ' (entered)' : ''}</p>
      <p class="total">{totalOf(side)}</p>
      <p class={['verdict', won ? 'good' : 'bad']}>
        {won ? (isDraw ? '✓ Wins the draw' : '✓ Wins') : '✕ Foiled'}
      </p>
    </div>
  {/each}
</div>

<style>
  .card {
    display: grid;
    justify-items: center;
    align-content: start;
    padding: 0.6rem 0.4rem;
    border: 1px solid transparent;
    text-align: center;
    animation: turn-over 380ms ease-out;
  }
  .won {
    border-color: var(--success);
  }
  .name {
    max-width: 100%;
  }
  .sum {
    font-size: 0.8rem;
  }
  .total {
    color: var(--muted);
    font-size: 2.4rem;
    font-weight: 700;
    line-height: 1.2;
  }
  .won .total {
    color: var(--success);
  }
  .verdict {
    font-size: 0.88rem;
    font-weight: 700;
  }

  .compact .card {
    grid-template: 'name total' 'verdict total' 'sum sum' / 1fr auto;
    justify-items: start;
    padding: 0.35rem 0.55rem;
    line-height: 1.25;
  }
  .compact .name {
    grid-area: name;
    font-size: 0.88rem;
  }
  .compact .verdict {
    grid-area: verdict;
    font-size: 0.75rem;
  }
  .compact .sum {
    grid-area: sum;
    font-size: 0.75rem;
  }
  .compact .total {
    grid-area: total;
    font-size: 1.6rem;
  }

  @keyframes turn-over {
    from {
      transform: perspective(40rem) rotateY(90deg);
    }
  }
</style>
