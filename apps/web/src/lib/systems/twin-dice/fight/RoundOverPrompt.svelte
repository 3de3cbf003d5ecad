<script lang="ts">
  import { known } from '@riposte/engine';
  import { opposes, onTheirFeet } from '@riposte/engine/systems/twin-dice';
  import { Question } from '$lib';
  import { Send, useTwinDice, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'roundOver'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const combat = $derived(known(table.play.fight));

  const left = $derived(onTheirFeet(table.play, Object.keys(combat.fighters)));
  const goesOn = $derived(left.some((one) => left.some((other) => opposes(one, other))));
</script>

<Question text="Round {combat.round} is over">{goesOn ? '' : 'Only one side is left'}</Question>
<div class="split">
  <Send large primary={!goesOn} key="e" command={{ type: 'endFight' }}>End the combat</Send>
  <Send large primary={goesOn} key="n" command={{ type: 'nextRound', prompt }}>Next round</Send>
</div>
