<script lang="ts">
  import { detailsIn } from '@riposte/engine/systems/action-matrix';
  import { Button, Choice, keepDraft, Question } from '$lib';
  import { useMatrix, type PromptOf } from '../table.ts';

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
  const draft = keepDraft(
    () => `sweep.${prompt.task.id}`,
    (): Record<string, string> => ({}),
  );
  const fates = draft.fields;
  const fated = (fate: string) => details.map(({ id }) => id).filter((id) => fates[id] === fate);

  async function sort() {
    const sorted = { promote: fated('promote'), clear: fated('clear') };
    if (await table.send({ type: 'sortDetails', prompt: prompt.id, ...sorted }))
      await draft.discard();
  }
</script>

<Question text="The scene is over">Which Details last?</Question>
{#each details as { id, title, about } (id)}
  <Choice
    label="{about?.name ?? 'The campaign'}: {title}"
    options={FATES}
    bind:value={() => fates[id] ?? 'keep', (fate) => (fates[id] = fate)}
  />
{/each}
<div class="split">
  <Button large onclick={() => details.forEach(({ id }) => (fates[id] = 'clear'))}>
    Clear all
  </Button>
  <Button large primary key="y" onclick={sort}>Done</Button>
</div>
