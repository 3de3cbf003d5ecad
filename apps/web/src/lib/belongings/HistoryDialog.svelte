<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import { onMount } from 'svelte';
  import { trying } from '$lib/api.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import { historyPage, newestFirst, type HistoryLine } from './history.ts';
  import HistoryLines from './HistoryLines.svelte';

  let { character, onclose }: { character: CastMember; onclose(): void } = $props();
  const table = useTable();
  let lines = $state.raw<HistoryLine[]>();
  let before = $state<number>();
  let problem = $state<string>();

  async function fetchMore() {
    problem = await trying(async () => {
      const page = await historyPage(table, character.id, before);
      [lines, before] = [newestFirst([...(lines ?? []), ...page.lines]), page.before];
    });
  }
  onMount(fetchMore);
</script>

<TableDialog title="{character.name}'s history" {onclose}>
  {#if lines?.length}<HistoryLines {lines} />
  {:else if !problem}<p class="muted" role="status">{lines ? 'Nothing yet.' : 'Opening…'}</p>{/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if before || problem}
    <button onclick={fetchMore}>{problem ? 'Try again' : 'Earlier'}</button>
  {/if}
</TableDialog>
