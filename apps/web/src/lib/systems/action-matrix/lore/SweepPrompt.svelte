<script lang="ts">
  import { detailsIn } from '@riposte/engine/systems/action-matrix';
  import Question from '$lib/dock/Question.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import PinnedButtons from '../checks/PinnedButtons.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'sweep'> } = $props();
  const table = useMatrix();

  const FATES = [
    { value: 'keep', label: 'Keep' },
    { value: 'promote', label: 'Make it Lore' },
    { value: 'clear', label: 'Clear' },
  ];
  const details = $derived(
    detailsIn(table.campaign).filter(({ id }) => prompt.matter.entries.includes(id)),
  );
  let fates = $state<Record<string, string>>({});
  const fated = (fate: string) => details.map(({ id }) => id).filter((id) => fates[id] === fate);
</script>

<Question text="The scene is over">Which Details last?</Question>
{#each details as { id, title, about } (id)}
  <Choice
    label="{about?.name ?? 'The campaign'}: {title}"
    options={FATES}
    bind:value={() => fates[id] ?? 'keep', (fate) => (fates[id] = fate)}
  />
{/each}
<PinnedButtons>
  <button
    class="large"
    onclick={() => (fates = Object.fromEntries(details.map(({ id }) => [id, 'clear'])))}
  >
    Clear all
  </button>
  <button
    class="large primary"
    onclick={() =>
      table.send({
        type: 'sortDetails',
        prompt: prompt.id,
        promote: fated('promote'),
        clear: fated('clear'),
      })}
  >
    Done
  </button>
</PinnedButtons>
