<!-- The narrator sees, and can reword, exactly what the players will read. -->
<script lang="ts">
  import type { Met } from '@riposte/engine';
  import { secretShown } from '@riposte/engine/prep';
  import { FormDialog, keepDraft, TextField } from '$lib';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { dossierOf, isUnshown } from '../entries.ts';

  let { entry, onclose }: { entry: Met; onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `reveal.${entry.id}`,
    () => ({ text: secretShown(dossierOf(table, entry.id).secret ?? '') }),
  );
  const { fields } = draft;
</script>

<FormDialog
  title="Reveal the secret"
  action="Tell everyone"
  {draft}
  submit={() => table.attempt({ type: 'revealSecret', entry: entry.id, ...fields })}
  {onclose}
>
  <TextField label="What they learn" rows={4} bind:value={fields.text} />
  <p class="small muted">
    It goes in the story and the journal{isUnshown(table, entry) ? ', and shows the faction' : ''}.
    If you tell only a part, you keep the whole.
  </p>
</FormDialog>
