<!-- Every result of the scene, newest first, for the narrator to correct. -->
<script lang="ts">
  import { hasWords, wordsIn, type LedgerEntry } from '@riposte/engine';
  import { Button, TableDialog } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';
  import Section from '../table/Section.svelte';
  import { useStage } from './correcting.ts';
  import Ledger from './Ledger.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const { aftermathOf } = useStage();

  const PAGE = 20;
  const SEEN_AT_A_GLANCE = 5;
  const FIND = 'Find by name or word';
  let query = $state('');
  let shown = $state(PAGE);

  const words = $derived(wordsIn(query));
  function matches(result: LedgerEntry): boolean {
    const { lead = '', text } = table.screens.view.describeResult(result, table.setup);
    return hasWords(`${lead} ${text} ${result.void ? 'void' : aftermathOf(result)}`, words);
  }
  const { ledger } = $derived(table.play);
  const found = $derived((words.length ? ledger.filter(matches) : ledger).toReversed());
</script>

<TableDialog title="Earlier results" {onclose}>
  <Section name="history">
    {#if query || ledger.length > SEEN_AT_A_GLANCE}
      <input type="search" aria-label={FIND} placeholder={FIND} bind:value={query} />
    {/if}
    {#if found.length}
      <Ledger label="Results, newest first" results={found.slice(0, shown)} />
    {:else}
      <p class="muted" role="status">No result of this scene matches.</p>
    {/if}
    {#if found.length > shown}
      <Button onclick={() => (shown += PAGE)}>Show older ({found.length - shown} more)</Button>
    {/if}
  </Section>
</TableDialog>
