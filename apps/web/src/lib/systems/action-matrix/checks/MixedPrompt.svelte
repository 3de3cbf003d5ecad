<script lang="ts">
  import { MIXED_RESULTS, type MixedResult } from '@riposte/engine/systems/action-matrix';
  import { digitKey, Question } from '$lib';
  import { Send, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'mixed'> } = $props();

  const HINTS: [MixedResult, string][] = [
    ['partway', 'if that beats not trying'],
    ['cost', 'the narrator names it'],
    ['betterPlaced', '+d6 on your next check'],
    ['somethingElse', 'you fail, to some use'],
  ];
</script>

<Question text="A mixed result for {prompt.who}">Which is it?</Question>
<div class="tiles pairs">
  {#each HINTS as [choice, hint], index (choice)}
    <Send
      class="small"
      {hint}
      key={digitKey(index)}
      command={{ type: 'chooseMixedResult', prompt: prompt.id, choice }}
    >
      {MIXED_RESULTS[choice]}
    </Send>
  {/each}
</div>
