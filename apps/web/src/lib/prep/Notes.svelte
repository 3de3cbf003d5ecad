<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { documentsOf } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import LongList from '$lib/journal/LongList.svelte';
  import KeyHint from '$lib/sharing/KeyHint.svelte';
  import Section from '$lib/table/Section.svelte';
  import LongText from '$lib/forms/LongText.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import NoteDialog from './NoteDialog.svelte';

  const table = useTable();
</script>

<Opener opens={NoteDialog}>New note</Opener>
<p class="small muted">
  Only you can read these{table.isNarrator ? '' : ', not even the narrator'}.
</p>

<Section name="notes">
  {const { notes } = $derived(documentsOf(table.view, table.seat))}
  <LongList items={notes.toReversed()} more="Earlier notes">
    {#snippet each(note)}
      <article class="card stack tight">
        <div class="spread">
          <h2 dir="auto">{note.title}</h2>
          <Opener
            class="quiet icon"
            aria-label="Edit {note.title}"
            opens={NoteDialog}
            props={{ note }}
          >
            <Pencil size={16} />
          </Opener>
        </div>
        {#if note.text}<LongText text={note.text} />{/if}
      </article>
    {/snippet}
  </LongList>
  {#if notes.length && !table.campaign.practice}<KeyHint />{/if}
</Section>

<style>
  h2 {
    font-size: 1.15rem;
  }
</style>
