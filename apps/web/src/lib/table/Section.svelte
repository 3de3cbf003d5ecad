<!-- Fetches a part of the table that sitting down leaves out, and shows what needs it once it is here. -->
<script lang="ts">
  import type { SectionName } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { useTable } from './live-table.svelte.ts';

  let { name, children }: { name: SectionName; children: Snippet } = $props();
  const table = useTable();
  $effect(() => table.open(name));
</script>

{#if table.loadedSections.includes(name)}
  {@render children()}
{:else}
  <p class="muted" role="status">
    {table.sectionTrouble ? `${table.sectionTrouble} Trying again…` : 'Opening…'}
  </p>
{/if}

<style>
  /* On a quick line it is gone before it shows. */
  p {
    animation: appear 0.2s 0.3s backwards;
  }
</style>
