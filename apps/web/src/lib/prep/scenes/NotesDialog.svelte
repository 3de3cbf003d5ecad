<script lang="ts">
  import type { PreparedScene } from '@riposte/engine/prep';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { scene, onclose }: { scene: PreparedScene; onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `sceneNotes.${scene.id}`,
    () => ({ notes: scene.notes ?? '' }),
  );

  function submit(edits: { notes?: string }, { notes }: { notes?: string }) {
    // A scene that never had notes holds none, and not empty ones.
    const seen = notes === undefined ? {} : { notes: scene.notes === undefined ? null : notes };
    return table.attempt({ type: 'editScene', scene: scene.id, ...edits, seen });
  }
</script>

<FormDialog title="Notes on the scene" action="Save" {draft} {submit} {onclose}>
  <TextField label="For you alone" rows={12} focused bind:value={draft.fields.notes} />
  <p class="small muted">
    Markdown works here, and [[Name]] links to a scene, a person or a handout.
  </p>
</FormDialog>
