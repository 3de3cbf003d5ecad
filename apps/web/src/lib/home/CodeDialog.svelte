<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { api, trying } from '$lib/api.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  let { onclose }: { onclose(): void } = $props();
  let code = $state('');

  const submit = () =>
    trying(async () => goto(resolve('/j/[invite]', { invite: (await api().tryCode(code)).token })));
</script>

<Dialog title="Enter a code" {onclose}>
  <Form action="Find the table" {submit}>
    <TextField label="The narrator's code" placeholder="KXQ-7MD" focused bind:value={code} />
  </Form>
</Dialog>
