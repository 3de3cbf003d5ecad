<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { api, trying } from '$lib/api.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  let { onclose }: { onclose(): void } = $props();
  const draft = keepDraft('code', () => ({ code: '' }));

  const submit = () =>
    trying(async () =>
      goto(resolve('/j/[invite]', { invite: (await api().tryCode(draft.fields.code)).token })),
    );
</script>

<Dialog title="Enter a code" {onclose}>
  <Form action="Find the table" {draft} {submit}>
    <TextField
      label="The narrator's code"
      placeholder="KXQ-7MD"
      focused
      bind:value={draft.fields.code}
    />
  </Form>
</Dialog>
