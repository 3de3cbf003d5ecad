<script lang="ts">
  import { KINDS, type Character } from '@riposte/engine/systems/twin-dice';
  import Strip from './Strip.svelte';
  import { rowsOf, useTwinDice } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useTwinDice();
  const rows = $derived(rowsOf(table, character) ?? character.shown);
</script>

<span>
  {#each KINDS as kind (kind)}
    <Strip
      tiny
      sides={character.dice[kind]}
      scratched={character.scratched[kind]}
      rows={rows?.[kind] ?? []}
    />
  {/each}
</span>

<style>
  span {
    display: grid;
    gap: 2px;
  }
</style>
