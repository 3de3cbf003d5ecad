<script lang="ts">
  import { MOST, characterIn, type Cell } from '@riposte/engine/systems/action-matrix';
  import { toggled } from '$lib/forms/option.ts';
  import { counted } from '$lib/ui/text.ts';
  import PickingBar from '../harm/PickingBar.svelte';
  import SheetGrid from '../character/SheetGrid.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'craftPlan'> } = $props();
  const table = useMatrix();

  const caster = $derived(characterIn(table.play, prompt.matter.character));
  let steps = $state.raw<Cell[]>([]);
</script>

<PickingBar
  title="Tap 1 to {MOST.craftSteps} cells"
  hint="{caster.name} crafts: {prompt.matter.effect}"
>
  <button onclick={() => table.send({ type: 'dismiss', matter: prompt.matter.id })}>Refuse</button>
  <button
    class="primary"
    disabled={!steps.length}
    onclick={() => table.send({ type: 'planSpell', prompt: prompt.id, steps })}
  >
    Set {counted(steps.length, 'step')}
  </button>
</PickingBar>
<SheetGrid
  character={caster}
  chosen={steps}
  numbered
  onpick={(cell) => (steps = toggled(steps, cell, MOST.craftSteps))}
/>
