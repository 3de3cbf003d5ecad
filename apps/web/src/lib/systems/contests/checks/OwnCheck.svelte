<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    checkChance,
    type Attribute,
    type Character,
    type Difficulty,
  } from '@riposte/engine/systems/contests';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { ATTRIBUTE_USES, RULES } from '../glossary.ts';
  import { difficultyOptions, useContests } from '../table.ts';

  let {
    character,
    attribute,
    onclose,
  }: { character: Character; attribute: Attribute; onclose(): void } = $props();
  const table = useContests();

  function roll(difficulty: Difficulty) {
    void table.send({ type: 'makeCheck', character: character.id, attribute, difficulty });
    table.tab = 'table';
    onclose();
  }
</script>

<TableDialog title="{capitalised(attribute)} check" {onclose}>
  <p class="muted">{ATTRIBUTE_USES[attribute]}. {RULES.check.text}</p>
  <div class="split settling">
    {#each difficultyOptions as { value, label, hint } (value)}
      <button
        class={['large two-line', value === 'normal' && 'primary']}
        onclick={() => roll(value)}
      >
        {label}<small>
          {hint} · {percent(checkChance(character.attributes[attribute], value))}
        </small>
      </button>
    {/each}
  </div>
</TableDialog>
