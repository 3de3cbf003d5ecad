<script lang="ts">
  import { attributeName, checkChance, usesOf } from '@riposte/engine/systems/contests';
  import type { Attribute, Character, Difficulty } from '@riposte/engine/systems/contests';
  import { Button, percent, TableDialog } from '$lib';
  import { RULES } from '../glossary.ts';
  import { useContests } from '../table.ts';
  import { difficultyOptions } from './difficulties.ts';

  type Props = { character: Character; attribute: Attribute; onclose(): void };
  let { character, attribute, onclose }: Props = $props();
  const table = useContests();

  function roll(difficulty: Difficulty) {
    void table.send({ type: 'makeCheck', character: character.id, attribute, difficulty });
    table.tab = 'table';
    onclose();
  }
</script>

<TableDialog title="{attributeName(table.setup, attribute)} check" {onclose}>
  <p class="muted">{usesOf(table.setup, attribute)}. {RULES.check.text}</p>
  <div class="split settling">
    {#each difficultyOptions as { value, label, hint } (value)}
      {const chance = $derived(percent(checkChance(character.attributes[attribute], value)))}
      <Button
        large
        primary={value === 'normal'}
        hint="{hint} · {chance}"
        onclick={() => roll(value)}
      >
        {label}
      </Button>
    {/each}
  </div>
</TableDialog>
