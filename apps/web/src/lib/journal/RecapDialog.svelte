<!-- The narrator's own words in place of a session's recap. -->
<script lang="ts">
  import type { Session } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  interface Props {
    session: Session;
    text: string;
    /** The session's `rewritten` when `text` was read. */
    read: number;
    onclose(): void;
  }
  let { session, text, read, onclose }: Props = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `recap.${session.from}`,
    () => ({ text }),
  );

  let seen = untrack(() => read);
  async function save(edits: { text?: string }) {
    if (edits.text === undefined) return undefined;
    const problem = await table.attempt({
      type: 'writeRecap',
      from: session.from,
      text: edits.text,
      seen,
    });
    // Once told of another device's edit, the narrator may save over it.
    seen = session.rewritten ?? 0;
    return problem;
  }
</script>

<FormDialog title="Edit the recap" action="Save" {draft} submit={save} {onclose}>
  <TextField label="What everyone reads" rows={14} focused bind:value={draft.fields.text} />
  <p class="small muted">
    It is Markdown, and ## begins a heading. Your words replace the generated recap, so
    {session.to ? 'later stars and corrections' : 'the rest of this session'} will not be added.
  </p>
</FormDialog>
