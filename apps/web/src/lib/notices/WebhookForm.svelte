<script lang="ts">
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  let { connect }: { connect(address: string): Promise<string | undefined> } = $props();
  // It is a secret, so the browser does not keep it.
  const draft = keepDraft('webhook', () => ({ address: '' }), { unkept: ['address'] });
</script>

<Form {draft} action="Save and test" submit={() => connect(draft.fields.address)}>
  <TextField
    label="Webhook address"
    type="url"
    placeholder="https://discord.com/api/webhooks/…"
    focused
    bind:value={draft.fields.address}
  />
  <p class="small muted">
    In Discord, open the channel's settings, then Integrations and Webhooks. Make one, and copy its
    URL. Any service that takes the same JSON works too. The address is never shown again.
  </p>
</Form>
