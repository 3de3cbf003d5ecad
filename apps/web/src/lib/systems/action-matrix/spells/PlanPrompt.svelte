<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import { MOST, type Cell } from '@riposte/engine/systems/action-matrix';
  import { counted, keepDraft, toggled } from '$lib';
  import SheetGrid from '../character/SheetGrid.svelte';
  import PickingBar from '../harm/PickingBar.svelte';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'craftPlan'> } = $props();
  const table = useMatrix();

  const caster = $derived(characterIn(table.play, prompt.task.character));
  const { fields } = keepDraft(
    () => `plan.${prompt.task.id}`,
    () => ({ steps: [] as Cell[] }),
  );
  const { steps } = $derived(fields);
</script>

<PickingBar
  title="Tap 1 to {MOST.craftSteps} cells"
  hint="{caster.name} crafts: {prompt.task.effect}"
>
  <Send key="x" command={{ type: 'dismiss', task: prompt.task.id }}>Refuse</Send>
  <Send
    primary
    key="y"
    disabled={!steps.length}
    command={{ type: 'planSpell', prompt: prompt.id, steps }}
  >
    Set {counted(steps.length, 'step')}
  </Send>
</PickingBar>
<SheetGrid
  character={caster}
  chosen={steps}
  numbered
  onpick={(cell) => (fields.steps = toggled(steps, cell, MOST.craftSteps))}
/>
