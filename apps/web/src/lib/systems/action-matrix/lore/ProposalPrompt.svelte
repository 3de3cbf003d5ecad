<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import Proposal from '$lib/dock/Proposal.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'proposal'> } = $props();
  const table = useMatrix();
  const { id, character, truth, entry } = $derived(prompt.task);
  const what = $derived(
    entry ? 'that a Detail pass into Lore' : truth.label === 'Lore' ? 'Lore' : 'a Detail',
  );
</script>

<Proposal
  question="{characterIn(table.play, character).name} proposes {what}"
  hint="For {truth.about?.name ?? 'the campaign'}"
  proposed={truth}
  ondecline={() => table.send({ type: 'dismiss', task: id })}
  onaccept={() => table.send({ type: 'acceptProposal', prompt: prompt.id })}
/>
