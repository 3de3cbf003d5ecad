<!-- Whoever or whatever the narrator is holding up. It is downloaded when there is something. -->
<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';

  const table = useTable();
</script>

{#if table.campaign.spotlight}<Lazy load={() => import('./Featured.svelte')} props={{}} />{/if}
