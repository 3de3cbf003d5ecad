<script lang="ts">
  import { resultsOnShow } from '@riposte/engine';
  import SceneCard from '$lib/table/SceneCard.svelte';
  import StageFrame from '$lib/table/StageFrame.svelte';
  import { aftermath } from './chain/aftermath.ts';
  import Result from './checks/Result.svelte';
  import ContestStage from './fight/ContestStage.svelte';
  import { useContests } from './table.ts';

  const table = useContests();
  const contest = $derived(table.play.fight);
  const results = $derived(resultsOnShow(table.play).filter((result) => result.kind !== 'chain'));
  const winners = $derived(contest?.chain?.contests.map(({ winner }) => Boolean(winner)));
  const newest = $derived(contest ? `${winners} ${Boolean(contest.outcome)}` : undefined);
  const correction = () => import('./checks/Correction.svelte');
</script>

<StageFrame {correction} aftermathOf={(result) => aftermath(table.play, result)} {newest}>
  {#if contest}<ContestStage {contest} />{:else}<SceneCard />{/if}
  {#each results.toReversed() as result (result.id)}<Result {result} />{/each}
</StageFrame>
