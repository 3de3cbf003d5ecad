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
  const open = $derived(known(openContest(known(table.play.fight))));
</script>

<div class={['split small narrow-only', { spare: table.tab === 'table' }]}>
  {#each [open[role], open[opponentOf(role)]] as side (side.who.id)}
    <p class="one-line">
      <bdi class="clipped">{side.who.name}</bdi>
      <Die
        sides={side.die}
        face={side.face}
        tone={side.who.role === 'foe' ? 'foe' : 'text'}
        size={1.6}
      />
      <span class="fixed">+ {side.score} = <strong>{totalOf(side)}</strong></span>
    </p>
  {/each}
</div>

<style>
  p {
    gap: 0.25rem;
    justify-content: center;
  }
  @media (height >= 42rem) {
    .spare {
      display: none;
    }
  }
</style>
