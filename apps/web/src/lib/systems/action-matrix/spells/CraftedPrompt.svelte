<script lang="ts">
  import { characterIn, LIMITS } from '@riposte/engine';
  import { Button, keepDraft, Question, Restored, TextField } from '$lib';
  import DieSelect from '../character/DieSelect.svelte';
  import CellSelect from '../checks/CellSelect.svelte';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'crafted'> } = $props();
  const table = useMatrix();

  const { id, character, effect: made, cell } = $derived(prompt.task);
  const draft = keepDraft(
    () => `spell.${id}`,
    () => ({ name: made.slice(0, LIMITS.name), cell, die: undefined as number | undefined }),
  );
  const spell = draft.fields;

  async function learn() {
    if (await table.send({ type: 'learnSpell', prompt: prompt.id, ...spell }))
      await draft.discard();
  }
</script>

<Question text="{characterIn(table.play, character).name}'s {table.say('spell')} works">
  Can it be cast again?
</Question>
<Restored {draft} />
<TextField label="Name" bind:value={spell.name} />
<div class="split">
  <CellSelect bind:cell={spell.cell} /><DieSelect label="Adds" optional bind:die={spell.die} />
</div>
<div class="split">
  <Send large key="x" command={{ type: 'dismiss', task: id }}>Just this once</Send>
  <Button large primary key="y" onclick={learn}>Make it known</Button>
</div>
