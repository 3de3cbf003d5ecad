<script lang="ts">
  import type { JournalEntry } from '@riposte/engine';
  import { useTable } from '../table/live-table.svelte.ts';
  import WritingDialog from './WritingDialog.svelte';

  let { entry, onclose }: { entry?: JournalEntry; onclose(): void } = $props();
  const table = useTable();
</script>

<WritingDialog
  noun="journal entry"
  writing={entry}
  add={(fields) => table.attempt({ type: 'addEntry', ...fields })}
  edit={(entry, fields) => table.attempt({ type: 'editEntry', entry, ...fields })}
  remove={(entry) => table.send({ type: 'removeEntry', entry })}
  {onclose}
/>
