<script lang="ts">
  import { MIXED_RESULTS, type MixedResult } from '@riposte/engine/systems/action-matrix';
  import { digitKey } from '$lib/table/keys.ts';
  import Question from '$lib/dock/Question.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'mixed'> } = $props();
  const table = useMatrix();

  const HINTS: [MixedResult, string][] = [
    ['partway', 'if that beats not trying'],
    ['cost', 'the narrator names it'],
    ['betterPlaced', '+d6 on your next check'],
    ['somethingElse', 'you fail, to some use'],
  ];
</script>

<Question text="A mixed result for {prompt.who}">Which is it?</Question>
<div class="tiles">
  {#each HINTS as [choice, hint], index (choice)}
    <button
      class="two-line"
      data-key={digitKey(index)}
      onclick={() => table.send({ type: 'chooseMixedResult', prompt: prompt.id, choice })}
    >
      {MIXED_RESULTS[choice]}<small>{hint}</small>
    </button>
  {/each}
</div>

<style>
  .tiles {
    grid-template-columns: 1fr 1fr;
  }
  button {
    font-size: 0.84rem;
  }
</style>
