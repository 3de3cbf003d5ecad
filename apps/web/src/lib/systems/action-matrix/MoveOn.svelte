<script lang="ts">
  import { useMatrix } from './table.ts';

  const table = useMatrix();
  const MOVES = {
    call: ['answerCall', 'Roll for them'],
    roll: ['throwDice', 'Roll for them'],
    cells: ['drawCells', 'Draw the cells'],
    turn: ['passTurn', 'Skip turn'],
  } as const;

  const prompt = $derived(table.awaited.find(({ seat }) => seat !== table.seat));
  const move = $derived(prompt && MOVES[prompt.kind as keyof typeof MOVES]);
</script>

{#key prompt?.id}
  <button
    class="two-line settling"
    data-key="m"
    disabled={!move}
    onclick={() => prompt && move && table.send({ type: move[0], prompt: prompt.id })}
  >
    Move on{#if move}<small class="clipped">{move[1]}</small>{/if}
  </button>
{/key}
