<script lang="ts">
  import { copyRequest, type CampaignSummary } from '@riposte/protocol';
  import { api, trying } from '$lib/api.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Restored from '$lib/forms/Restored.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ProgressBar from '$lib/progress/ProgressBar.svelte';
  import { sendWithProgress, type Progress } from '$lib/progress/sending.ts';
  import Working from '$lib/progress/Working.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  let {
    campaign,
    needsKey,
    onchange,
    onclose,
  }: { campaign: CampaignSummary; needsKey: boolean; onchange(): Promise<void>; onclose(): void } =
    $props();
  const { id, narrating, archived } = $derived(campaign);

  const draft = keepDraft(
    () => `campaign.${id}`,
    () => ({ name: campaign.name, key: '' }),
    { unkept: ['key'] },
  );
  const { fields } = draft;
  let progress = $state.raw<Progress>();

  async function run(request: () => Promise<unknown>) {
    const close = onclose;
    if (await draft.send(() => trying(() => request().then(onchange)))) close();
  }

  const duplicate = () =>
    sendWithProgress(api().address('copyCampaign', { id }), {
      ...copyRequest(id, fields.key),
      onprogress: (now) => (progress = now),
    });

  function rename(event: SubmitEvent) {
    event.preventDefault();
    void run(() => api().changeCampaign(id, { name: fields.name }));
  }
</script>

<Dialog title={campaign.name} {onclose}>
  <fieldset class="stack" disabled={draft.isSending}>
    <Restored {draft} />
    {#if narrating}
      <form onsubmit={rename}>
        <TextField label="Campaign name" bind:value={fields.name} /><button>Rename</button>
      </form>
    {/if}
    <div class="split">
      <button onclick={() => run(() => api().changeCampaign(id, { archived: !archived }))}>
        {archived ? 'Unarchive' : 'Archive'}
      </button>
      <a class="button" href={api().exportAddress(id)} download rel="external">Export</a>
    </div>
    {#if narrating}
      {#if needsKey}<TextField
          label="Narrator key, to duplicate"
          type="password"
          bind:value={fields.key}
        />{/if}
      <div class="split">
        <button onclick={() => run(duplicate)}>Duplicate</button>
        <Confirm
          label="Delete for good"
          question="Delete {campaign.name}?"
          onconfirm={() => run(() => api().deleteCampaign(id))}
        >
          Its story, characters and pictures, and everyone's notes, are gone for all who played.
          This cannot be undone.
        </Confirm>
      </div>
    {/if}
  </fieldset>
  {#if progress}<ProgressBar {progress} />{:else if draft.isSending}<Working
      label="Going through the campaign"
    />{/if}
  {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    align-items: end;
  }
</style>
