<!-- Any system's result, in the story's words, and what came of it. -->
<script lang="ts">
  import type { LedgerEntry } from '@riposte/engine';
  import Die from '$lib/ui/Die.svelte';
  import { isolated, joined } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import { useStage } from './correcting.ts';

  let { result }: { result: LedgerEntry } = $props();
  const table = useTable();
  const { aftermathOf } = useStage();
  const { lead, text, dice } = $derived(table.screens.view.describeResult(result, table.setup));
  const context = $derived(joined([result.round && `Round ${result.round}`, lead]));
  const aftermath = $derived(result.void ? '' : aftermathOf(result));
</script>

<div class="lines grow">
  {#if context}<p class="lead small muted">{isolated(context)}</p>{/if}
  <p class="told">
    <span class={{ 'crossed-out': result.void }}>{isolated(text)}</span>
    {#if result.void}
      <span class="badge">Void</span>
    {:else if dice}
      <span class="dice">
        {#each dice as die, index (index)}<Die {...die} size={1.45} tone="muted" />{/each}
      </span>
    {/if}
  </p>
  {#if aftermath}<p class="small">{isolated(aftermath)}</p>{/if}
</div>

<style>
  .lead {
    white-space: pre-line;
  }
  .told {
    font-size: 1.06rem;
  }
  .badge {
    font-family: var(--sans);
  }
  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    vertical-align: middle;
  }
</style>
