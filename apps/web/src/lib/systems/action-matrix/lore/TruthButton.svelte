<script lang="ts">
  import { Opener } from '$lib';
  import { useMatrix } from '../table.ts';
  import TruthDialog from './TruthDialog.svelte';

  let { about, label = 'Lore or Detail…' }: { about?: string; label?: string } = $props();
  const table = useMatrix();
</script>

{#if table.isNarrator || table.ownCharacters.length}
  <Opener opens={TruthDialog} props={{ about }}>{label}</Opener>
{/if}
