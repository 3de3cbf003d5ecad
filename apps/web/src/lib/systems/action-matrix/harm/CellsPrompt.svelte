<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import { isMarked, nextWound } from '@riposte/engine/systems/action-matrix';
  import type { Cell, MatrixCommand } from '@riposte/engine/systems/action-matrix';
  import { counted, keepDraft, toggled } from '$lib';
  import SheetGrid from '../character/SheetGrid.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';
  import PickingBar from './PickingBar.svelte';

  let { prompt }: { prompt: PromptOf<'cells'> } = $props();
  const table = useMatrix();

  const character = $derived(characterIn(table.play, prompt.task.character));
  const { cells, picks } = $derived(nextWound(character, prompt.task.choice));
  const draft = keepDraft(
    () => `cells.${prompt.task.id}`,
    () => ({ cells: [] as Cell[] }),
  );
  // Healing or a correction can change the wound while it is being picked.
  const chosen = $derived(
    draft.fields.cells.filter((cell) => !isMarked(character, cell)).slice(0, picks),
  );

  async function mark(command: MatrixCommand) {
    if (!(await table.send(command))) return;
    table.tab = 'table';
    await draft.discard();
  }
</script>

<PickingBar
  title="Pick {counted(picks, 'cell')}"
  hint={picks < cells
    ? `Chance takes ${cells - picks} more`
    : `${prompt.who}'s ${table.say('wound')} ${character.wounds.length + 1}`}
>
  <button data-key="d" onclick={() => mark({ type: 'drawCells', prompt: prompt.id })}>Draw</button>
  <button
    class="primary"
    data-key="y"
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
  onpick={(cell) => (draft.fields.cells = toggled(chosen, cell, picks))}
/>
