<script lang="ts">
  import type { JournalEntry } from '@riposte/engine';
  import { Opener, TableDialog } from '$lib';
  import { useMatrix } from '../table.ts';
  import TruthActions from './TruthActions.svelte';

  let { entries, withOwners = false }: { entries: JournalEntry[]; withOwners?: boolean } = $props();
  const table = useMatrix();
  const ownerOf = ({ about }: JournalEntry) =>
    (table.play.characters[about?.id ?? ''] ?? about)?.name ?? 'The campaign';
</script>

<ul class="tiles" aria-label="Lore and Details">
  {#each entries as entry (entry.id)}
    <li class={['lines', { lore: entry.label === 'Lore' }]}>
      <Opener>
        <span class="small muted clipped">
          {entry.label}{#if withOwners}&nbsp;· <bdi>{ownerOf(entry)}</bdi>{/if}
        </span>
        <bdi class="told small">{entry.title}</bdi>
        {#snippet dialog(onclose)}
          <TableDialog title={entry.title} {onclose}>
            <p class="muted">
              {entry.label} · <bdi>{ownerOf(entry)}</bdi> · by <bdi>{entry.author}</bdi>
            </p>
            {#if entry.text}<p class="told" dir="auto">{entry.text}</p>{/if}
            <TruthActions {entry} />
          </TableDialog>
        {/snippet}
      </Opener>
    </li>
  {/each}
</ul>

<style>
  ul {
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
  }
  li > :global(button) {
    display: grid;
    gap: 0.1rem;
    place-content: start stretch;
    padding: 0.5rem 0.65rem;
    border: 1px dashed var(--muted);
    background: var(--card);
    font-weight: 400;
    text-align: start;
  }
  .lore > :global(button) {
    border: 1px solid var(--decision-text);
  }
</style>
