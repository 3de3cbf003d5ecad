<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { labelOf, type JournalEntry } from '@riposte/engine';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import LongList from './LongList.svelte';

  let { entries, isSearching }: { entries: JournalEntry[]; isSearching: boolean } = $props();
  const table = useTable();
  const { JournalTools, EntryActions } = table.screens;

  /** A character may have been renamed since, or removed. */
  const ownerOf = ({ about }: JournalEntry) =>
    (table.cast.find(({ id }) => id === about?.id) ?? about)?.name;
</script>

<div class="split" hidden={isSearching || !(table.isNarrator || table.isPlayer)}>
  <Opener opens={EntryDialog}>New entry</Opener>
  {#if JournalTools}<JournalTools />{/if}
</div>

<LongList items={entries.toReversed()} more="Earlier entries">
  {#snippet each(entry)}
    <article class="card stack tight">
      <div class="spread">
        <div>
          <h2 dir="auto">{entry.title}</h2>
          <p class="small muted">
            {entry.label ? `${labelOf(entry)} · ` : ''}{#if entry.about}<bdi>{ownerOf(entry)}</bdi> ·{/if}
            by <bdi>{entry.author}</bdi>
          </p>
        </div>
        {#if table.isNarrator || (entry.seat === table.seat && !entry.label)}
          <Opener
            class="quiet icon"
            aria-label="Edit {entry.title}"
            opens={EntryDialog}
            props={{ entry }}
          >
            <Pencil size={16} />
          </Opener>
        {/if}
      </div>
      {#if entry.text}<Markdown text={entry.text} />{/if}
      {#if entry.label && EntryActions}<EntryActions {entry} />{/if}
    </article>
  {/snippet}
</LongList>
{#if !entries.length && !isSearching}
  <p class="muted">
    No entries yet. Write down the names, places and promises that the table should remember.
    Everyone can read it.
  </p>
{/if}

<style>
  h2 {
    font-size: 1.15rem;
  }
</style>
