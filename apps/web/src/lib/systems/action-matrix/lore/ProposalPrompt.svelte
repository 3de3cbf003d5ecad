<script lang="ts">
  import { characterIn } from '@riposte/engine/systems/action-matrix';
  import Question from '$lib/dock/Question.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'proposal'> } = $props();
  const table = useMatrix();
  const { id, character, truth, entry } = $derived(prompt.matter);
  const what = $derived(
    entry ? 'that a Detail pass into Lore' : truth.label === 'Lore' ? 'Lore' : 'a Detail',
  );
</script>

<Question text="{characterIn(table.play, character).name} proposes {what}">
  For <bdi>{truth.about?.name ?? 'the campaign'}</bdi>
</Question>
<p class="told" dir="auto">{truth.title}</p>
{#if truth.text}<p class="small muted" dir="auto">{truth.text}</p>{/if}
<div class="split">
  <button class="large" data-key="x" onclick={() => table.send({ type: 'dismiss', matter: id })}>
    Turn it down
  </button>
  <button
    class="large primary"
    data-key="y"
    onclick={() => table.send({ type: 'acceptProposal', prompt: prompt.id })}
  >
    Make it so
  </button>
</div>
