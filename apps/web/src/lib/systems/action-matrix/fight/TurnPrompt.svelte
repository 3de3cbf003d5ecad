<script lang="ts">
  import {
    approachOf,
    ATTACK,
    bestAttack,
    characterIn,
    qualityName,
    SIZE,
  } from '@riposte/engine/systems/action-matrix';
  import Question from '$lib/dock/Question.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { beginRoll } from '../checks/draft.ts';
  import { chanceOf, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'turn'> } = $props();
  const table = useMatrix();

  const character = $derived(characterIn(table.play, prompt.character));
  const best = $derived(bestAttack(character));
</script>

<Question text="What does {prompt.who} do?">Any cell will do</Question>
<div class="choices">
  <button
    class="large two-line"
    data-key="x"
    onclick={() => table.send({ type: 'passTurn', prompt: prompt.id })}
  >
    Pass
  </button>
  <button
    class="large two-line sheet"
    disabled={table.tab === 'cast'}
    onclick={() => (table.tab = 'cast')}
  >
    Pick a cell
  </button>
  <button
    class="large primary two-line"
    data-key="a"
    onclick={() => beginRoll(table, character, best)}
  >
    {qualityName(table.setup, ATTACK)}…
    <small>
      {qualityName(table.setup, SIZE + approachOf(best.cell))} · {percent(
        chanceOf(character, best),
      )}
    </small>
  </button>
</div>

<style>
  .choices {
    display: flex;
    gap: 0.35rem;
  }
  button {
    flex: 1 1 3rem;
  }
  .sheet,
  .primary {
    flex-basis: 6rem;
  }
  /* A wide screen shows the sheet already. */
  @media (width >= 48rem) and (height >= 30rem) {
    .sheet {
      display: none;
    }
  }
</style>
