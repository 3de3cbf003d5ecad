<!-- Getting one's seats back in a browser that has never had them. -->
<script lang="ts">
  import { ApiError } from '@riposte/protocol';
  import { api, trying } from '$lib/api.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import SeatsWarning from '$lib/home/SeatsWarning.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { ownKey } from './own-key.svelte.ts';

  interface Props {
    /** Who they have said they are. */
    name?: string;
    /** Asks the narrator for that seat, without its notes and whispers. */
    onlost?(): Promise<string | undefined>;
    /** Joins as someone else of that name. */
    onnew?(): Promise<string | undefined>;
    onreturn(): Promise<unknown>;
    onclose(): void;
  }
  let { name, onlost, onnew, onreturn, onclose }: Props = $props();

  const draft = keepDraft('return', () => ({ key: '' }), { unkept: ['key'] });
  /** What the key would do to the seats that this device has. */
  let warning = $state<{ text: string; key: string }>();

  async function finish() {
    const close = onclose;
    await onreturn();
    close();
  }

  const use = (key: string, mergeSeats?: true) =>
    trying(async () => {
      try {
        ownKey.keep(await api().useSeatKey({ key, mergeSeats }));
      } catch (error) {
        if (mergeSeats || !(error instanceof ApiError && error.status === 409)) throw error;
        return (warning = { text: error.message, key });
      }
      await finish();
    });
</script>

<Dialog title={name ? `Welcome back, ${isolated(name)}` : 'Welcome back'} {onclose}>
  <Form action="Take my seat" {draft} submit={() => use(draft.fields.key)}>
    <p class="muted">
      Your seat key brings back your characters, notes and whispers. Look for it in your screenshots
      or downloads.
    </p>
    <TextField
      label="Seat key"
      placeholder="XXXX-XXXX-XXXX"
      focused
      bind:value={draft.fields.key}
    />
  </Form>
  <div class="row">
    {#if onlost}
      <Opener>
        I have lost my key
        {#snippet dialog(close)}
          <Dialog title="Without your key" onclose={close}>
            <Form action="Ask the narrator" draft={null} submit={onlost}>
              <p>
                The narrator can hand you your characters and handouts. Your old notes and whispers
                are then gone for good, even if the key turns up.
              </p>
            </Form>
          </Dialog>
        {/snippet}
      </Opener>
    {/if}
    {#if onnew}
      <button onclick={async () => (draft.problem = await onnew())}>I am new here</button>
    {/if}
    <Opener
      load={() => import('$lib/home/AccountDialog.svelte')}
      props={{ account: null, onchange: finish }}
    >
      I have an account
    </Opener>
  </div>
</Dialog>
{#if warning}
  {const { text, key } = $derived(warning)}
  <SeatsWarning
    title="This device has a seat already"
    {text}
    action="It is my own key"
    submit={() => use(key, true)}
    onclose={() => (warning = undefined)}
  />
{/if}

<style>
  .row > :global(button) {
    flex: 1 1 auto;
  }
</style>
