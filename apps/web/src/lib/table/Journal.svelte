<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { JournalEntry } from '@riposte/engine';
  import Opener from '$lib/ui/Opener.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  const { JournalTools, EntryActions } = table.screens;

  /** A character may have been renamed since, or removed. */
  const ownerOf = ({ about }: JournalEntry) =>
    (table.cast.find(({ id }) => id === about?.id) ?? about)?.name;
</script>

<div class="split">
  <Opener>
    New entry
    {#snippet dialog(onclose)}<EntryDialog {onclose} />{/snippet}
  </Opener>
  {#if JournalTools}<JournalTools />{/if}
</div>

{#each table.campaign.journal.toReversed() as entry (entry.id)}
  <article class="card stack tight">
    <div class="spread">
      <div>
        <h2 dir="auto">{entry.title}</h2>
        <p class="small muted">
          {entry.label ? `${entry.label} · ` : ''}{#if entry.about}<bdi>{ownerOf(entry)}</bdi> · by{/if}
          <bdi>{entry.author}</bdi>
        </p>
      </div>
      {#if table.isNarrator || (entry.seat === table.seat && !entry.label)}
        <Opener class="quiet icon" aria-label="Edit {entry.title}">
          <Pencil size={16} />
          {#snippet dialog(onclose)}<EntryDialog {entry} {onclose} />{/snippet}
        </Opener>
      {/if}
    </div>
    {#if entry.text}<p class="told" dir="auto">{entry.text}</p>{/if}
    {#if entry.label && EntryActions}<EntryActions {entry} />{/if}
  </article>
{:else}
  <p class="muted">
    Nothing here yet. Write down the names, places and promises that the table should remember.
    Everyone can read it.
  </p>
{/each}

<style>
  h2 {
    font-size: 1.15rem;
  }
</style>
