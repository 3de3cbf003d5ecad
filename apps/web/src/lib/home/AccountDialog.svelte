<script lang="ts">
  import { ApiError } from '@riposte/protocol';
  import { api, trying } from '$lib/api.ts';
  import DeviceList from '$lib/people/DeviceList.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import { forgetPrivate } from '$lib/browser/remembered.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import SeatsWarning from './SeatsWarning.svelte';

  let {
    account,
    onchange,
    onclose,
  }: { account: string | null; onchange(): Promise<void>; onclose(): void } = $props();

  const MODES = [
    { value: false, label: 'I have an account' },
    { value: true, label: 'I am new' },
  ];
  const draft = keepDraft('account', () => ({ isNew: false, name: '', password: '' }));
  const { isNew, name, password } = $derived(draft.fields);
  const passwords = keepDraft('passwords', () => ({ oldPassword: '', newPassword: '' }));
  let problem = $state<string>();

  const run = (request: Promise<unknown>) => trying(() => request.then(onchange).then(onclose));

  let changes = $state(0);

  async function changePassword() {
    await api().changePassword(passwords.fields.oldPassword, passwords.fields.newPassword);
    changes++;
  }

  /** What signing in would do to two seats at one table. */
  let warning = $state<{ text: string; name: string; password: string }>();

  async function signIn() {
    try {
      await api().signIn({ name, password }).then(onchange).then(onclose);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      warning = { text: error.message, name, password };
    }
  }
</script>

{#if account}
  <Dialog title="Signed in as {account}" {onclose}>
    <button
      onclick={async () =>
        (problem = await run(
          api()
            .signOut()
            .then(() => forgetPrivate()),
        ))}
    >
      Sign out
    </button>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <section class="stack tight">
      <h3 class="eyebrow">Your devices</h3>
      {#key changes}<DeviceList />{/key}
    </section>
    <Form
      action="Change password"
      done="Changed. Any device that is still listed above has a seat of yours."
      draft={passwords}
      submit={() => trying(changePassword)}
    >
      <h3 class="eyebrow">Your password</h3>
      <TextField
        label="Current password"
        type="password"
        autocomplete="current-password"
        bind:value={passwords.fields.oldPassword}
      />
      <TextField
        label="New password"
        type="password"
        autocomplete="new-password"
        bind:value={passwords.fields.newPassword}
      />
      <p class="small muted">This signs out your other devices, and ends those that you linked.</p>
    </Form>
  </Dialog>
{:else}
  <Dialog title="An account is optional" {onclose}>
    <Form
      action={isNew ? 'Create account' : 'Sign in'}
      {draft}
      submit={() => (isNew ? run(api().openAccount({ name, password })) : trying(signIn))}
    >
      <p class="muted">
        It takes over this device's campaigns and seats, and brings them to any device that you sign
        in on.
      </p>
      <Choice label="Account" options={MODES} bind:value={draft.fields.isNew} />
      <TextField label="Name" autocomplete="username" bind:value={draft.fields.name} />
      <TextField
        label="Password"
        type="password"
        autocomplete={isNew ? 'new-password' : 'current-password'}
        bind:value={draft.fields.password}
      />
    </Form>
  </Dialog>
  {#if warning}
    {const { text, ...credentials } = $derived(warning)}
    <SeatsWarning
      title="Two seats at one table"
      {text}
      action="Sign in with one seat"
      submit={() => run(api().signIn({ ...credentials, mergeSeats: true }))}
      onclose={() => (warning = undefined)}
    />
  {/if}
{/if}
