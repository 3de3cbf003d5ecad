<!-- Fetches the sealed notes when the first one comes. They then stay, since an opened one may be on screen. -->
<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';

  const table = useTable();
  let hasHadAny = $state(false);
  $effect(() => {
    if (table.view.documents[table.seat]?.sealed.length) hasHadAny = true;
  });
</script>

{#if hasHadAny}<Lazy load={() => import('./SealedNotes.svelte')} props={{}} />{/if}
