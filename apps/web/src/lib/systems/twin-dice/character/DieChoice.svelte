<!-- Each die, with what it is best at. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { COMMON_ROWS, DICE, handChance, TRAITS } from '@riposte/engine/systems/twin-dice';
  import type { Kind, Sides } from '@riposte/engine/systems/twin-dice';
  import Die from '$lib/ui/Die.svelte';
  import { USES } from '../glossary.ts';

  let { kind, sides = $bindable() }: { kind: Kind; sides: Sides } = $props();
  const name = $props.id();

  function bestAt(die: Sides) {
    const chance = (row: (typeof COMMON_ROWS.action)[number]) =>
      handChance({ row, sides: die, scratched: [] });
    return USES[
      COMMON_ROWS[kind].reduce((best, row) => (chance(row) > chance(best) ? row : best)).name
    ];
  }
</script>

<fieldset class="stack tight">
  <legend>
    {kind === 'action'
      ? 'What you are like: your action die'
      : 'How you go about things: your approach die'}
  </legend>
  <div class="tiles">
    {#each DICE as die (die)}
      <label class="chip">
        <input
          type="radio"
          {name}
          value={die}
          aria-label={capitalised(TRAITS[kind][die])}
          bind:group={sides}
        />
        <Die sides={die} size={1.9} tone={die === sides ? 'text' : 'muted'} />
        <span class="two-line">
          {capitalised(TRAITS[kind][die])}<small>{capitalised(bestAt(die) ?? '')}</small>
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .tiles {
    grid-template-columns: 1fr 1fr;
  }
  .chip {
    justify-content: start;
    min-height: 3.4rem;
    padding-inline: 0.45rem;
  }
  .chip input {
    z-index: 1;
  }
  .two-line {
    display: grid;
    padding: 0;
  }
</style>
