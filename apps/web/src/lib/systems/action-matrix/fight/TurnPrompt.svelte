<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import {
    actionOf,
    approachOf,
    bestAttack,
    qualityName,
    SIZE,
  } from '@riposte/engine/systems/action-matrix';
  import { Button, percent, Question } from '$lib';
  import { beginRoll } from '../checks/draft.ts';
  import { chanceOf, Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'turn'> } = $props();
  const table = useMatrix();

  const character = $derived(characterIn(table.play, prompt.character));
  const best = $derived(bestAttack(table.setup, character));
  const approach = $derived(qualityName(table.setup, SIZE + approachOf(best.cell)));
  const hint = $derived(`${approach} · ${percent(chanceOf(character, best))}`);
</script>

<Question text="What does {prompt.who} do?">Any cell will do</Question>
<div class="split">
  <Send large key="x" command={{ type: 'passTurn', prompt: prompt.id }}>Pass</Send>
  <Button
    large
    class="without-sheets"
    disabled={table.tab === 'cast'}
    onclick={() => (table.tab = 'cast')}
  >
    Pick a cell
  </Button>
  <Button large primary key="a" {hint} onclick={() => beginRoll(table, character, best)}>
    {qualityName(table.setup, actionOf(best.cell))}…
  </Button>
</div>
