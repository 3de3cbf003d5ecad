<!-- Never on screen. While it exists, it is all that prints. -->
<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import type { HistoryLine } from '$lib/belongings/history.ts';
  import HistoryLines from '$lib/belongings/HistoryLines.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import SheetFrame from './SheetFrame.svelte';
  import SheetHeading from './SheetHeading.svelte';

  interface Props {
    characters: CastMember[];
    withSecrets: boolean;
    histories: Record<string, HistoryLine[]>;
  }
  let { characters, withSecrets, histories }: Props = $props();
  const table = useTable();

  function onBody(element: HTMLElement) {
    document.body.append(element);
    return () => element.remove();
  }
</script>

<div hidden>
  <div class="printed" data-theme="light" {@attach onBody}>
    {#each characters as character (character.id)}
      <article class="stack">
        <SheetHeading {character} line={table.campaign.name} />
        <SheetFrame {character} paper={{ withSecrets }} />
        {#if histories[character.id]?.length}
          <p class="eyebrow">History</p>
          <HistoryLines lines={histories[character.id] ?? []} onPaper />
        {/if}
      </article>
    {/each}
  </div>
</div>

<style>
  .printed {
    display: none;
  }
  @media print {
    :global(body:has(> .printed) > :not(.printed)) {
      display: none !important;
    }
    :global(:root:has(.printed), body:has(> .printed)) {
      background: white;
      color-scheme: light;
    }
    .printed {
      display: block;
      color: var(--text);
      print-color-adjust: exact;
    }
    article {
      max-width: 34rem;
      margin: 0 auto 1.5rem;
      padding: 1rem;
      border: 1px solid var(--muted);
      border-radius: var(--radius);
      break-inside: avoid;
    }
  }
</style>
