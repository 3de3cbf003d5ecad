<script lang="ts">
  import { characterIn, LIMITS } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { Question, TextField } from '$lib';
  import DieSelect from '../character/DieSelect.svelte';
  import CellSelect from '../checks/CellSelect.svelte';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'crafted'> } = $props();
  const table = useMatrix();

  const { id, character, effect: made, cell } = untrack(() => prompt.task);
  let spell = $state({
    name: made.slice(0, LIMITS.name),
    cell,
    die: undefined as number | undefined,
  });
</script>

<Question text="{characterIn(table.play, character).name}'s spell works">
  Can it be cast again?
</Question>
<TextField label="Name" bind:value={spell.name} />
<div class="split">
  <CellSelect bind:cell={spell.cell} /><DieSelect label="Adds" optional bind:die={spell.die} />
</div>
<div class="split">
  <Send large command={{ type: 'dismiss', task: id }}>Just this once</Send>
  <Send large primary command={{ type: 'learnSpell', prompt: prompt.id, ...spell }}>
    Make it known
  </Send>
</div>
