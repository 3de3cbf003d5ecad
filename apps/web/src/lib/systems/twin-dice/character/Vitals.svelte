<script lang="ts">
  import { KINDS, type Character } from '@riposte/engine/systems/twin-dice';
  import { Pips } from '$lib';
  import { harmLeft } from '../harm/harm.ts';
  import { rowsOf, useTwinDice } from '../table.ts';
  import Strip from './Strip.svelte';

  let { character, inRoster }: { character: Character; inRoster?: boolean } = $props();
  const table = useTwinDice();
  const { dice, scratched, shown } = $derived(character);
  const rows = $derived(rowsOf(table, character) ?? shown);
  const left = $derived(harmLeft(character));
</script>

{#if left && inRoster}
  <Pips {...left} />
{:else}
  <span class="lines" style:gap="2px">
    {#each KINDS as kind (kind)}
      <Strip tiny sides={dice[kind]} scratched={scratched[kind]} rows={rows?.[kind] ?? []} />
    {/each}
  </span>
{/if}
