<script lang="ts">
  import SceneCard from '$lib/table/SceneCard.svelte';
  import ContestStage from './fight/ContestStage.svelte';
  import NewCharacter from './character/NewCharacter.svelte';
  import ResultCard from './checks/ResultCard.svelte';
  import { useContests } from './table.ts';

  const table = useContests();
  const { contest, results } = $derived(table.play);
</script>

{#if table.isNewcomer}
  <h2>Who will you be?</h2>
  <NewCharacter />
{/if}
{#if contest}<ContestStage {contest} />{:else}<SceneCard />{/if}
{#each results.toReversed() as result (result.id)}<ResultCard {result} />{/each}
