<!-- The dice that a decision is about, wherever the dock leaves the table out of sight. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import {
    openContest,
    opponentOf,
    totalOf,
    type ContestRole,
  } from '@riposte/engine/systems/contests';
  import { Die } from '$lib';
  import { useContests } from '../table.ts';

  let { role }: { role: ContestRole } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));
  const open = $derived(known(openContest(contest)));
  // The narrator's controls, or an earlier reveal, take the room that a short screen has for them.
  const isTight = $derived(table.isNarrator || known(contest.chain).contests.length > 1);
</script>

<div class={['split small narrow-only', table.tab === 'table' && (isTight ? 'if-short' : 'spare')]}>
  {#each [open[role], open[opponentOf(role)]] as side (side.who.id)}
    <p class="one-line">
      <bdi class="clipped">{side.who.name}</bdi>
      <Die
        sides={side.die}
        face={side.face}
        tone={side.who.role === 'foe' ? 'foe' : 'text'}
        size={1.6}
      />
      <span>+ {side.score} = <strong>{totalOf(side)}</strong></span>
    </p>
  {/each}
</div>

<style>
  p {
    gap: 0.25rem;
    justify-content: center;
  }
  span {
    flex: none;
  }
  .spare {
    display: none;
  }
  @media (height >= 46rem) {
    .if-short {
      display: none;
    }
  }
</style>
