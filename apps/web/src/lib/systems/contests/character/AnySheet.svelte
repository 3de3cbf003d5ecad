<script lang="ts">
  import type { Character } from '@riposte/engine/systems/contests';
  import ObstacleSheet from '../obstacles/ObstacleSheet.svelte';
  import Sheet from './Sheet.svelte';

  let { character }: { character: Character } = $props();
</script>

{#if character.obstacle}
  <ObstacleSheet {character} obstacle={character.obstacle} />
{:else}
  <Sheet {character} />
{/if}
