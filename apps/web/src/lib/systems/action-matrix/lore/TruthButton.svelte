<script lang="ts">
  import { Opener } from '$lib';
  import { useMatrix } from '../table.ts';

  let { about, label = 'Lore or Detail…' }: { about?: string; label?: string } = $props();
  const table = useMatrix();
</script>

{#if table.isNarrator || table.ownCharacters.length}
  <Opener load={() => import('./TruthDialog.svelte')} props={{ about }}>{label}</Opener>
{/if}
