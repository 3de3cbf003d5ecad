<script lang="ts">
  import { resultsOnShow } from '@riposte/engine';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import StageFrame from './StageFrame.svelte';

  const table = useTable();
  const results = $derived(resultsOnShow(table.play).toReversed());
  // Every table downloads this stage, and most never show it.
  const load = () => import('$lib/ledger/Ledger.svelte');
</script>

<StageFrame>
  {#if results.length}<Lazy {load} props={{ label: 'Latest results', results }} />{/if}
</StageFrame>
