<script lang="ts">
  import { api, trying } from '$lib/api.ts';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  let {
    account,
    onchange,
    onclose,
  }: { account: string | null; onchange(): Promise<void>; onclose(): void } = $props();

  const MODES = [
    { value: false, label: 'I have an account' },
    { value: true, label: 'I am new' },
  ];
  let isNew = $state(false);
  let name = $state('');
  let password = $state('');
  let current = $state('');
  let problem = $state<string>();

  const run = (request: Promise<unknown>) => trying(() => request.then(onchange).then(onclose));
</script>

{#if account}
  <Dialog title="Signed in as {account}" {onclose}>
    <button onclick={async () => (problem = await run(api().signOut()))}>Sign out</button>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <Form action="Change password" submit={() => run(api().changePassword(current, password))}>
      <TextField
        label="Current password"
        type="password"
        autocomplete="current-password"
        bind:value={current}
      />
      <TextField
        label="New password"
        type="password"
        autocomplete="new-password"
        bind:value={password}
      />
      <p class="small muted">This signs your other devices out.</p>
    </Form>
  </Dialog>
{:else}
  <Dialog title="An account is optional" {onclose}>
    <Form
      action={isNew ? 'Create account' : 'Sign in'}
      submit={() => run(api()[isNew ? 'openAccount' : 'signIn']({ name, password }))}
    >
      <p class="muted">
        It takes over this device's campaigns and seats, and brings them to any device that you sign
        in on.
      </p>
      <Choice label="Account" options={MODES} bind:value={isNew} />
      <TextField label="Name" autocomplete="username" bind:value={name} />
      <TextField
        label="Password"
        type="password"
        autocomplete={isNew ? 'new-password' : 'current-password'}
        bind:value={password}
      />
    </Form>
  </Dialog>
{/if}
