<script lang="ts">
  import SceneCard from '$lib/table/SceneCard.svelte';
  import StageFrame from '$lib/table/StageFrame.svelte';
  import { ledgerOf } from './checks/ledger.ts';
  import Result from './checks/Result.svelte';
  import ContestStage from './fight/ContestStage.svelte';
  import { useContests } from './table.ts';

  const table = useContests();
  const { contest, results } = $derived(table.play);
  const winners = $derived(contest?.chain?.contests.map(({ winner }) => Boolean(winner)));
  const newest = $derived(contest ? `${winners} ${Boolean(contest.outcome)}` : undefined);
  const correction = () => import('./checks/Correction.svelte');
</script>

<StageFrame {correction} ledger={ledgerOf(table.play)} {newest}>
  {#if contest}<ContestStage {contest} />{:else}<SceneCard />{/if}
  {#each results.toReversed() as result (result.id)}<Result {result} />{/each}
</StageFrame>
