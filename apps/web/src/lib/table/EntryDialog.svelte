<script lang="ts">
  import type { JournalEntry } from '@riposte/engine';
  import { untrack } from 'svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import FormDialog from './FormDialog.svelte';
  import { useTable } from './live-table.svelte.ts';

  let { entry, onclose }: { entry?: JournalEntry; onclose(): void } = $props();
  const table = useTable();

  const opened = untrack(() => entry);
  let title = $state(opened?.title ?? '');
  let text = $state(opened?.text ?? '');
  let revision = opened?.revision ?? 0;

  async function submit() {
    if (!entry) return table.attempt({ type: 'addEntry', title, text });
    const problem = await table.attempt({
      type: 'editEntry',
      entry: entry.id,
      revision,
      title,
      text,
    });
    if (!problem || revision === entry.revision) return problem;
    revision = entry.revision;
    return `${problem} It now reads "${entry.title}: ${entry.text}". Save again to replace that.`;
  }
</script>

<FormDialog title={entry ? 'Edit the entry' : 'New journal entry'} action="Save" {submit} {onclose}>
  <TextField label="Title" focused bind:value={title} />
  <TextField label="Text" rows={6} bind:value={text} />
  {#if entry}
    {const { id } = $derived(entry)}
    <Confirm
      label="Remove"
      question="Remove this entry?"
      onconfirm={() => table.send({ type: 'removeEntry', entry: id })}
    >
      It leaves the journal for everyone.
    </Confirm>
  {/if}
</FormDialog>
