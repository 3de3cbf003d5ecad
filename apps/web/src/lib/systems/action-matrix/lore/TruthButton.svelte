<script lang="ts">
  import { Opener } from '$lib';
  import { useMatrix } from '../table.ts';

  let {
    label = 'Lore or Detail…',
    ...props
  }: { about?: string; character?: string; label?: string } = $props();
  const table = useMatrix();
</script>

{#if table.isNarrator || table.ownCharacters.length}
  <Opener load={() => import('./TruthDialog.svelte')} {props}>{label}</Opener>
{/if}
