<script lang="ts">
  import { resultsOnShow } from '@riposte/engine';
  import ResultList from '$lib/ledger/ResultList.svelte';
  import { useTable } from './live-table.svelte.ts';
  import SceneCard from './SceneCard.svelte';
  import StageFrame from './StageFrame.svelte';

  const table = useTable();
  const results = $derived(resultsOnShow(table.play).toReversed());
</script>

<StageFrame>
  <SceneCard />
  {#if results.length}<ResultList label="Latest results" {results} />{/if}
</StageFrame>
