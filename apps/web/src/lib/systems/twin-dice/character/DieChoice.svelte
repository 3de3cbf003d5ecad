<!-- Each die, with what it is best at. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { COMMON_ROWS, DICE, handChance, TRAITS, usesOf } from '@riposte/engine/systems/twin-dice';
  import type { Kind, Row, Sides } from '@riposte/engine/systems/twin-dice';
  import { Die } from '$lib';
  import { useTwinDice } from '../table.ts';

  let { kind, sides = $bindable() }: { kind: Kind; sides: Sides } = $props();
  const table = useTwinDice();
  const name = $props.id();
  const ASKS = { action: 'What you are like', approach: 'How you go about things' };

  function bestAt(die: Sides) {
    const chance = (row: Row) => handChance({ row, sides: die, scratched: [] });
    const best = COMMON_ROWS[kind].reduce((best, row) => (chance(row) > chance(best) ? row : best));
    return capitalised(usesOf(table.setup, best.name));
  }
</script>

<fieldset>
  <legend>{ASKS[kind]}: your {kind} die</legend>
  <div class="tiles pairs">
    {#each DICE as die (die)}
      {const trait = $derived(capitalised(table.say(TRAITS[kind][die])))}
      <label class="chip">
        <Die sides={die} size={1.9} tone={die === sides ? 'text' : 'muted'} />
        <span class="two-line lines">{trait}<small>{bestAt(die)}</small></span>
        <input type="radio" {name} value={die} aria-label={trait} bind:group={sides} />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .chip {
    gap: 0.1rem;
    justify-content: start;
    min-height: 3.4rem;
    padding-inline: 0.45rem 0.15rem;
  }
</style>
