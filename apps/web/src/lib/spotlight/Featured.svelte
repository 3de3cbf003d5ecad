<script lang="ts">
  import ShowCard from '$lib/stage/ShowCard.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const table = useTable();
  const shown = $derived(table.campaign.spotlight);
</script>

{#if shown?.kind === 'handout'}
  <ShowCard kind="Handout" {shown} role="article" aria-label="Handout" />
{:else if shown}
  <ShowCard kind="In the spotlight" shown={{ title: shown.name, text: shown.text }} />
{/if}
