<!-- A dialog that sends a command. It closes on success, and on a refusal keeps the draft and says why. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Form from '$lib/forms/Form.svelte';
  import TableDialog from './TableDialog.svelte';

  let {
    title,
    onclose,
    submit,
    ...form
  }: ComponentProps<typeof Form> & { title: string; onclose(): void } = $props();

  async function submitAndClose() {
    const close = onclose;
    const problem = await submit();
    if (!problem) close();
    return problem;
  }
</script>

<TableDialog {title} {onclose}><Form {...form} submit={submitAndClose} /></TableDialog>
