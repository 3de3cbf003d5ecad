<script lang="ts">
  import { isQuick, MOST, characterIn } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import Question from '$lib/table/Question.svelte';
  import NumberField from '$lib/ui/NumberField.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { counted, isolated } from '$lib/ui/text.ts';
  import TextField from '$lib/ui/TextField.svelte';
  import { useMatrix, type PromptOf } from './table.ts';

  let { prompt }: { prompt: PromptOf<'consequence'> } = $props();
  const table = useMatrix();

  const roller = $derived(characterIn(table.play, prompt.matter.character));
  const victim = $derived(characterIn(table.play, prompt.matter.victim));
  const harm = $derived(isQuick(victim.ratings) ? 'hit' : 'wound');
  let ruling = $state({ ...untrack(() => prompt.matter.proposed) });
  let isChanging = $state(false);

  const sentences = $derived([
    ruling.hits > 0 && `${victim.name} takes ${counted(ruling.hits, harm)}.`,
    ruling.out && `${victim.name} is taken out.`,
    ruling.detail.trim() && `${roller.name} gains a Detail: ${ruling.detail}`,
  ]);
</script>

<Question text="What comes of {roller.name}'s roll" />
<p class="told">{isolated(sentences.filter(Boolean).join('\n') || 'Nothing.')}</p>
{#if isChanging}
  <div class="split">
    <NumberField
      label={harm === 'hit' ? 'Hits' : 'Wounds'}
      max={MOST.hits}
      bind:value={ruling.hits}
    />
    <TextField label="Detail" bind:value={ruling.detail} />
  </div>
  <Switch label="Taken out" bind:on={ruling.out} />
{/if}
<div class="split">
  <button class="large" aria-expanded={isChanging} onclick={() => (isChanging = !isChanging)}>
    Change…
  </button>
  <button
    class="large primary"
    data-key="y"
    onclick={() => table.send({ type: 'confirmConsequence', prompt: prompt.id, ...ruling })}
  >
    Confirm
  </button>
</div>
