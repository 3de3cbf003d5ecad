<!-- A title and a text that someone else, or another device, may be editing too. -->
<script lang="ts">
  import Confirm from '$lib/forms/Confirm.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import FormDialog from '../table/FormDialog.svelte';

  type Writing = { title: string; text: string };
  type Problem = Promise<string | undefined>;
  interface Props {
    noun: string;
    writing?: Writing & { id: string };
    add(fields: Writing): Problem;
    edit(id: string, fields: Partial<Writing> & { seen: Record<string, unknown> }): Problem;
    remove(id: string): void;
    onclose(): void;
  }
  let { noun, writing, add, edit, remove, onclose }: Props = $props();

  const draft = keepDraft(
    () => `${noun}.${writing?.id}`,
    () => ({
      title: writing?.title ?? '',
      text: writing?.text ?? '',
    }),
  );
  const { fields } = draft;
  const submit = (edits: Partial<Writing>, seen: Partial<Writing>) =>
    writing ? edit(writing.id, { ...edits, seen }) : add(fields);
</script>

<FormDialog
  title={writing ? `Edit the ${noun}` : `New ${noun}`}
  action="Save"
  {draft}
  {submit}
  {onclose}
>
  <TextField label="Title" focused bind:value={fields.title} />
  <TextField label="Text" rows={fields.text.length > 400 ? 14 : 7} bind:value={fields.text} />
  {#if writing}
    <Confirm
      label="Remove"
      question="Remove this {noun}?"
      onconfirm={() => writing && remove(writing.id)}
    >
      This cannot be undone.
    </Confirm>
  {/if}
</FormDialog>
