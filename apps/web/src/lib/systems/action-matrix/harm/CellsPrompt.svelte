<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import { isMarked, nextWound } from '@riposte/engine/systems/action-matrix';
  import type { Cell, MatrixCommand } from '@riposte/engine/systems/action-matrix';
  import { counted, toggled } from '$lib';
  import SheetGrid from '../character/SheetGrid.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';
  import PickingBar from './PickingBar.svelte';

  let { prompt }: { prompt: PromptOf<'cells'> } = $props();
  const table = useMatrix();

  const character = $derived(characterIn(table.play, prompt.task.character));
  const { cells, picks } = $derived(nextWound(character, prompt.task.choice));
  let chosen = $state.raw<Cell[]>([]);

  async function mark(command: MatrixCommand) {
    if (await table.send(command)) table.tab = 'table';
  }
</script>

<PickingBar
  title="Pick {counted(picks, 'cell')}"
  hint={picks < cells ? `Chance takes ${cells - picks} more` : `${prompt.who}'s wound ${cells}`}
>
  <button onclick={() => mark({ type: 'drawCells', prompt: prompt.id })}>Draw</button>
  <button
    class="primary"
    disabled={chosen.length !== picks}
    onclick={() => mark({ type: 'pickCells', prompt: prompt.id, cells: chosen })}
  >
    Mark {chosen.length}/{picks}
  </button>
</PickingBar>
<SheetGrid
  {character}
  {chosen}
  mayPick={(cell) => !isMarked(character, cell)}
  onpick={(cell) => (chosen = toggled(chosen, cell, picks))}
/>
