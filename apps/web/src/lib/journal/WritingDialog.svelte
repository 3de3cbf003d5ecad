<!-- A title and a text that someone else, or another device, may be editing too. -->
<script lang="ts">
  import Confirm from '$lib/forms/Confirm.svelte';
  import { Editing } from '$lib/forms/editing.svelte.ts';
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

  const form = new Editing<Writing>(() => ({
    title: writing?.title ?? '',
    text: writing?.text ?? '',
  }));
  const submit = (id = writing?.id) =>
    id ? form.save((edits, seen) => edit(id, { ...edits, seen })) : add(form.fields);
</script>

<FormDialog title={writing ? `Edit the ${noun}` : `New ${noun}`} action="Save" {submit} {onclose}>
  <TextField label="Title" focused bind:value={form.fields.title} />
  <TextField
    label="Text"
    rows={form.fields.text.length > 400 ? 14 : 7}
    bind:value={form.fields.text}
  />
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
