<script lang="ts">
  import {
    ATTACK,
    cellAt,
    cellName,
    qualityName,
    characterIn,
  } from '@riposte/engine/systems/action-matrix';
  import Question from '$lib/table/Question.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { beginRoll, chanceOf, useMatrix, type PromptOf } from './table.ts';

  let { prompt }: { prompt: PromptOf<'turn'> } = $props();
  const table = useMatrix();

  const character = $derived(characterIn(table.play, prompt.character));
  const best = $derived(
    table.setup.approaches
      .map((_, approach) => ({ cell: cellAt(ATTACK, approach) }))
      .reduce((best, test) =>
        chanceOf(character, test) > chanceOf(character, best) ? test : best,
      ),
  );
</script>

<Question text="{prompt.who}, your action">Tap any cell on your sheet</Question>
<div class="split">
  <button
    class="large"
    data-key="x"
    onclick={() => table.send({ type: 'passTurn', prompt: prompt.id })}
  >
    Pass
  </button>
  <button
    class="large primary two-line"
    data-key="a"
    title={cellName(table.setup, best.cell)}
    onclick={() => [beginRoll(table, character, best), (table.tab = 'cast')]}
  >
    {qualityName(table.setup, ATTACK)}…<small>{percent(chanceOf(character, best))} at best</small>
  </button>
</div>
