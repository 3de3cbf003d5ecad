<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import ListField from '$lib/forms/ListField.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { character, onclose }: { character: CastMember; onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `sheetNotes.${character.id}`,
    () => ({ notes: character.notes ?? [] }),
  );
</script>

<FormDialog
  title="{character.name}'s notes"
  action="Save"
  {draft}
  submit={(edits, seen) =>
    table.attempt({ type: 'editCharacters', characters: [character.id], edits, seen })}
  {onclose}
>
  <ListField label="One a line (everyone sees them)" rows={6} bind:values={draft.fields.notes} />
</FormDialog>
