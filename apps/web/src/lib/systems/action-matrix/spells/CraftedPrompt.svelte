<script lang="ts">
  import { LIMITS } from '@riposte/engine';
  import { characterIn } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import Question from '$lib/dock/Question.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import CellSelect from '../checks/CellSelect.svelte';
  import DieSelect from '../character/DieSelect.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'crafted'> } = $props();
  const table = useMatrix();

  const { id, character, effect: made, cell } = untrack(() => prompt.matter);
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
  <button class="large" onclick={() => table.send({ type: 'dismiss', matter: id })}>
    Just this once
  </button>
  <button
    class="large primary"
    onclick={() => table.send({ type: 'learnSpell', prompt: prompt.id, ...spell })}
  >
    Make it known
  </button>
</div>
