<script lang="ts">
  import { detailsIn } from '@riposte/engine/systems/action-matrix';
  import { Button, Choice, Question } from '$lib';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'sweep'> } = $props();
  const table = useMatrix();

  const FATES = [
    { value: 'keep', label: 'Keep' },
    { value: 'promote', label: 'Make it Lore' },
    { value: 'clear', label: 'Clear' },
  ];
  const details = $derived(
    detailsIn(table.campaign).filter(({ id }) => prompt.task.entries.includes(id)),
  );
  let fates = $state<Record<string, string>>({});
  const fated = (fate: string) => details.map(({ id }) => id).filter((id) => fates[id] === fate);
  const sorted = $derived({ promote: fated('promote'), clear: fated('clear') });
</script>

<Question text="The scene is over">Which Details last?</Question>
{#each details as { id, title, about } (id)}
  <Choice
    label="{about?.name ?? 'The campaign'}: {title}"
    options={FATES}
    bind:value={() => fates[id] ?? 'keep', (fate) => (fates[id] = fate)}
  />
{/each}
<div class="split sticky-foot">
  <Button large onclick={() => details.forEach(({ id }) => (fates[id] = 'clear'))}>
    Clear all
  </Button>
  <Send large primary command={{ type: 'sortDetails', prompt: prompt.id, ...sorted }}>Done</Send>
</div>
