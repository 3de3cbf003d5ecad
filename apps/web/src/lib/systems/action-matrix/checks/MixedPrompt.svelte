<script lang="ts">
  import { entryIn, known } from '@riposte/engine';
  import { MIXED_RESULTS, rollName, type MixedResult } from '@riposte/engine/systems/action-matrix';
  import { digitKey, isolated, Question } from '$lib';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'mixed'> } = $props();
  const table = useMatrix();
  const roll = $derived(entryIn(table.play, prompt.task.cause));

  const HINTS: [MixedResult, string][] = [
    ['partway', 'if that beats not trying'],
    ['cost', 'the narrator names it'],
    ['betterPlaced', '+d6 on your next check'],
    ['somethingElse', 'you fail, to some use'],
  ];
  const treatment = (choice: MixedResult) =>
    choice === 'cost'
      ? table.say('heals the wound, at a price')
      : choice === 'partway'
        ? 'heals nothing yet'
        : undefined;
</script>

<Question text="A mixed result for {prompt.who}">
  {isolated(roll ? `${rollName(table.setup, known(roll.sides[0]))}: which is it?` : 'Which is it?')}
</Question>
<div class="tiles pairs">
  {#each HINTS as [choice, hint], index (choice)}
    <Send
      class="small"
      hint={(prompt.task.patient && treatment(choice)) || hint}
      key={digitKey(index)}
      command={{ type: 'chooseMixedResult', prompt: prompt.id, choice }}
    >
      {MIXED_RESULTS[choice]}
    </Send>
  {/each}
</div>
