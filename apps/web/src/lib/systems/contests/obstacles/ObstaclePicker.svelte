<!-- The dock, for someone who spends their turn on an obstacle. -->
<script lang="ts">
  import { obstaclesLeft } from '@riposte/engine/systems/contests';
  import { Button, Choice, namedOptions, Question } from '$lib';
  import type { Picking } from '../chain/moves.ts';
  import { useContests } from '../table.ts';
  import Ways from './Ways.svelte';

  let { actor, onpick, onback }: Picking = $props();
  const table = useContests();

  const obstacles = $derived(obstaclesLeft(table.play));
  let chosen = $state<string>();
  const against = $derived(obstacles.find(({ id }) => id === chosen) ?? obstacles[0]);
  const pressure = $derived(table.play.fight?.pressure);
</script>

{#if against}
  {const { id, name } = $derived(against)}
  <Question text="How to get past {name}?">
    {pressure ? table.say(`Failing costs ${pressure} energy`) : ''}
  </Question>
  {#if obstacles.length > 1}
    <Choice
      label="Obstacle"
      options={namedOptions(obstacles)}
      bind:value={() => id, (to) => (chosen = to)}
    />
  {/if}
  <Ways {actor} {against} onpick={(attribute) => onpick({ kind: 'attempt', attribute }, id)} />
{/if}
<Button class="muted" key="escape" onclick={onback}>Back</Button>
