<script lang="ts">
  import type { Note } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import WritingDialog from '$lib/journal/WritingDialog.svelte';

  let { note, onclose }: { note?: Note; onclose(): void } = $props();
  const table = useTable();
</script>

<WritingDialog
  noun="private note"
  writing={note}
  add={(fields) => table.attempt({ type: 'addNote', ...fields })}
  edit={(note, fields) => table.attempt({ type: 'editNote', note, ...fields })}
  remove={(note) => table.send({ type: 'removeNote', note })}
  {onclose}
/>
