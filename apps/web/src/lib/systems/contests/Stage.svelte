<script lang="ts">
  import { resultsOnShow } from '@riposte/engine';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import StageFrame from '$lib/stage/StageFrame.svelte';
  import { aftermath } from './chain/aftermath.ts';
  import ContestStage from './fight/ContestStage.svelte';
  import OrderStrip from './fight/OrderStrip.svelte';
  import { useContests } from './table.ts';

  const table = useContests();
  const contest = $derived(table.play.fight);
  const shown = $derived(resultsOnShow(table.play).toReversed());
  const results = $derived(shown.filter((result) => result.kind !== 'chain'));
  // Under a contest, a check is out of sight on a phone. So the latest goes above it, until the next action.
  const isQuiet = $derived(contest && (!contest.chain || contest.chain.resolved));
  const latest = $derived(isQuiet && results[0] === shown[0] ? results[0] : undefined);
  const winners = $derived(contest?.chain?.contests.map(({ winner }) => Boolean(winner)));
  const newest = $derived(
    contest ? `${winners} ${Boolean(contest.outcome)} ${latest?.id}` : undefined,
  );
  const gavel = 'Correct this result';
  const correction = () => import('./checks/Correction.svelte');
  const stop = { label: 'Change or end…', load: () => import('./fight/ContestMenu.svelte') };
</script>

<StageFrame
  {correction}
  aftermathOf={(result) => aftermath(table.play, result)}
  {newest}
  stop={contest?.outcome ? null : stop}
>
  {#snippet top()}{#if contest && !contest.outcome}<OrderStrip {contest} />{/if}{/snippet}
  {#if latest}<ResultCard result={latest} {gavel} />{/if}
  {#if contest}<ContestStage {contest} />{/if}
  {#each results.slice(latest ? 1 : 0) as result (result.id)}<ResultCard {result} {gavel} />{/each}
</StageFrame>
