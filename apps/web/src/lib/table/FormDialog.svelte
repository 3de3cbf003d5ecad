<!-- A dialog that sends a command. It closes on success, and on a refusal keeps the draft and says why. -->
<script lang="ts" generics="Of extends object">
  import Form, { type FormProps } from '$lib/forms/Form.svelte';
  import { useTable } from './live-table.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  let {
    title,
    onclose,
    submit,
    done,
    ...form
  }: FormProps<Of> & { title: string; onclose(): void } = $props();
  const table = useTable();

  let isOpen = true;
  $effect(() => () => (isOpen = false));

  async function submitAndClose(edits: Partial<Of>, seen: Partial<Of>) {
    const [close, success] = [onclose, done];
    const problem = await submit(edits, seen);
    if (!problem && success) table.notice = { text: success, isGood: true };
    // If it was closed while it waited, `close` could shut another that has been opened since.
    if (!isOpen && problem) table.notice = { text: problem };
    else if (isOpen && !problem) close();
    return problem;
  }
</script>

<TableDialog {title} {onclose}><Form {...form} submit={submitAndClose} /></TableDialog>
