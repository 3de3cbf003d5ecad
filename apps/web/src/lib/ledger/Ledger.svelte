<!-- Results of any system, each with its gavel. -->
<script lang="ts" generics="Entry extends LedgerEntry">
  import type { LedgerEntry } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import Gavel from './Gavel.svelte';
  import LedgerLine from './LedgerLine.svelte';

  interface Props {
    label: string;
    results: Entry[];
    /** A sign for the outcome, at the start of a line. */
    sign?: Snippet<[Entry]>;
  }
  let { label, results, sign }: Props = $props();
  const table = useTable();
</script>

<ol class="stack tight" aria-label={label}>
  {#each results as result (result.id)}
    {const { text } = $derived(table.screens.view.describeResult(result, table.setup))}
    <li class="card one-line">
      {@render sign?.(result)}
      <LedgerLine {result} />
      <Gavel result={result.id} label="Correct: {text}" />
    </li>
  {/each}
</ol>

<style>
  li {
    padding: 0.45rem 0.3rem 0.45rem 0.7rem;
  }
  :global(dialog) li {
    background: var(--page);
  }
</style>
