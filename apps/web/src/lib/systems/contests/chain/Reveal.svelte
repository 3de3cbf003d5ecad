<!-- A decided simple contest. Both bids turn over together. -->
<script lang="ts">
  import {
    CONTEST_ROLES,
    sumOf,
    totalOf,
    type SimpleContest,
  } from '@riposte/engine/systems/contests';
  import { Name } from '$lib';

  let { contest, compact = false }: { contest: SimpleContest; compact?: boolean } = $props();
  const isDraw = $derived(totalOf(contest.actor) === totalOf(contest.contester));
</script>

<div class={['split', { compact }]} role="group" aria-label="The reveal">
  {#each CONTEST_ROLES as role (role)}
    {const side = $derived(contest[role])}
    {const won = $derived(contest.winner === role)}
    <div class={['card lines centred', { won }]}>
      <strong class="name clipped"><Name name={side.who.name} /></strong>
      <p class="sum small muted">
        {sumOf({ ...side, bid: undefined })}
        {#if side.bid !== undefined}+ <b class="accent" style:white-space="nowrap">
            bid {side.bid}
          </b>{/if}
        {side.entered ? '(entered)' : ''}
      </p>
      <p class={['total', won ? 'good' : 'muted']}>{totalOf(side)}</p>
      <strong class={['verdict small', won ? 'good' : 'bad']}>
        {won ? (isDraw ? '✓ Wins the draw' : '✓ Wins') : '✕ Foiled'}
      </strong>
    </div>
  {/each}
</div>

<style>
  .card {
    align-content: start;
    padding: 0.6rem 0.4rem;
    border: 1px solid transparent;
    animation: turn-over 380ms ease-out;
  }
  .won {
    border-color: var(--success);
  }
  .total {
    font-size: 2.4rem;
    font-weight: 700;
    line-height: 1.2;
  }

  .compact .card {
    grid-template-columns: 1fr auto;
    justify-items: start;
    padding: 0.35rem 0.55rem;
    font-size: 0.88rem;
    line-height: 1.25;
  }
  .compact .sum {
    grid-area: 3 / 1 / 4 / 3;
    font-size: 0.75rem;
  }
  .compact .total {
    grid-area: 1 / 2 / 3;
    font-size: 1.6rem;
  }

  /* On the shared screen the room gets a beat: the bids turn over, the totals land, then the verdict. */
  :global(.on-show) .split {
    .card {
      border-width: 3px;
      font-size: 1.3rem;
      animation:
        turn-over 600ms ease-out,
        undecided var(--suspense) step-end;
    }
    .sum {
      color: var(--text);
      font-size: 1.15rem;
    }
    .total {
      font-size: 6rem;
      line-height: 1.05;
      animation:
        land 400ms 700ms ease-out backwards,
        uncoloured var(--suspense) step-end;
    }
    .verdict {
      font-size: 1.5rem;
      animation: land 300ms var(--suspense) ease-out backwards;
    }
    &.compact .total {
      font-size: 3.5rem;
    }
  }

  @keyframes undecided {
    from {
      border-color: transparent;
    }
  }
  @keyframes uncoloured {
    from {
      color: var(--text);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
  @keyframes turn-over {
    from {
      transform: perspective(40rem) rotateY(90deg);
    }
  }
</style>
