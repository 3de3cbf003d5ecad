<script lang="ts">
  import { capitalised, isInScene } from '@riposte/engine';
  import { CHECK_DICE, runningContest } from '@riposte/engine/systems/contests';
  import type { Character, Obstacle } from '@riposte/engine/systems/contests';
  import { Switch } from '$lib';
  import { useContests } from '../table.ts';
  import Attempt from './Attempt.svelte';

  let { character, obstacle }: { character: Character; obstacle: Obstacle } = $props();
  const table = useContests();
  const { id } = $derived(character);
  const { overcome, difficulty, ways } = $derived(obstacle);
  const contest = $derived(runningContest(table.play));
  const isIn = $derived(Boolean(contest?.obstacles.includes(id)));

  const setOvercome = (overcome: boolean) =>
    table.send({ type: 'editCharacters', characters: [id], edits: { obstacle: { overcome } } });
</script>

<p>
  {#if overcome}
    <strong class="good">Overcome.</strong> It is no longer in the way.
  {:else}
    <strong>In the way.</strong>
    {table.say(
      `To get past, roll your ${ways.map(capitalised).join(' or ')} or less on a d${CHECK_DICE[difficulty]}.`,
    )}
    {#if isIn}That takes a turn.{/if}
  {/if}
</p>
<div class="stack screen-only">
  {#if !overcome && !contest && isInScene(table, character)}<Attempt against={character} />{/if}
  {#if table.isNarrator}
    <Switch label="Overcome" bind:on={() => overcome, setOvercome} />
    {#if contest}
      <Switch
        label="In the contest"
        bind:on={() => isIn, (isIn) => table.send({ type: 'placeObstacle', obstacle: id, isIn })}
      />
    {/if}
  {/if}
</div>
