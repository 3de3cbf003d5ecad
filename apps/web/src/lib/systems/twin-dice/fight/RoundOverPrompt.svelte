<script lang="ts">
  import { opposes, standing, type Combat } from '@riposte/engine/systems/twin-dice';
  import Question from '$lib/dock/Question.svelte';
  import { useTwinDice } from '../table.ts';

  let { prompt, combat }: { prompt: string; combat: Combat } = $props();
  const table = useTwinDice();

  const left = $derived(standing(table.play, [...combat.fighters, ...combat.latecomers]));
  const goesOn = $derived(left.some((one) => left.some((other) => opposes(one, other))));
</script>

<Question text="Round {combat.round} is over">{goesOn ? '' : 'Only one side is left'}</Question>
<div class="split">
  <button
    class={['large', !goesOn && 'primary']}
    data-key="e"
    onclick={() => table.send({ type: 'endCombat' })}
  >
    End the combat
  </button>
  <button
    class={['large', goesOn && 'primary']}
    data-key="n"
    onclick={() => table.send({ type: 'nextRound', prompt })}
  >
    Next round
  </button>
</div>

<style>
  .split button {
    padding-inline: 0.4rem;
  }
</style>
