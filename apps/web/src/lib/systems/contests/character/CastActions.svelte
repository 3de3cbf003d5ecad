<script lang="ts">
  import { runningContest } from '@riposte/engine/systems/contests';
  import { Opener } from '$lib';
  import CheckButton from '../checks/CheckButton.svelte';
  import { Send, useContests } from '../table.ts';

  const table = useContests();
</script>

<Opener aria-label="Add an obstacle" load={() => import('../obstacles/AddObstacle.svelte')}>
  Obstacle
</Opener>
{#if runningContest(table.play)}
  <CheckButton />
{:else}
  <Send
    command={{ type: 'rest' }}
    disabled={!table.cast.length}
    title="Heals everyone but fallen foes"
  >
    Rest
  </Send>
{/if}
