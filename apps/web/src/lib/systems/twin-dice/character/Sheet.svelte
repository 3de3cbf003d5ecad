<script lang="ts">
  import { FATE_WORDS, harmTaken, KINDS, type Character } from '@riposte/engine/systems/twin-dice';
  import { Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { rowsOf, useTwinDice } from '../table.ts';
  import Condition from './Condition.svelte';
  import RowChances from './RowChances.svelte';

  let { character }: { character: Character } = $props();
  const table = useTwinDice();

  const { name, role, dice, scratched, shown, harmLimit, fate } = $derived(character);
  const rows = $derived(rowsOf(table, character));
</script>

{#if fate}
  <p class="told bad">
    {role === 'player' ? 'In memory: ' : ''}<bdi>{name}</bdi> is {table.say(
      FATE_WORDS[fate].state,
    )}.
  </p>
{/if}
{#if shown}
  <p class="small muted">
    <Term rule={RULES.table} /> · {rows
      ? 'players see only the rows that it has used'
      : 'the rows that it has used so far'}
  </p>
{/if}
{#each KINDS as kind (kind)}
  <div class="stack tight">
    <Condition {character} {kind} />
    <RowChances
      rows={(rows ?? shown)?.[kind] ?? []}
      sides={dice[kind]}
      scratched={scratched[kind]}
    />
  </div>
{/each}
{#if harmLimit}
  <p class="spread small">
    <span class="muted"><Term rule={RULES.harmLimit} /></span>
    <span>{harmTaken(character)} of {harmLimit} taken</span>
  </p>
{/if}
