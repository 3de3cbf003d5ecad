<!-- A character's grid as it stands, wounds and all. -->
<script lang="ts">
  import { markedCells, matrixOf, type Character } from '@riposte/engine/systems/action-matrix';
  import type { ComponentProps } from 'svelte';
  import Grid from './Grid.svelte';
  import { chanceOf } from '../table.ts';

  type Picking = Pick<ComponentProps<typeof Grid>, 'chosen' | 'numbered' | 'mayPick' | 'onpick'>;
  let { character, ...picking }: { character: Character } & Picking = $props();
  const matrix = $derived(matrixOf(character));
</script>

{#if matrix}
  <Grid
    {...matrix}
    {...picking}
    marked={markedCells(character)}
    chanceIn={(cell) => chanceOf(character, { cell })}
  />
{/if}
