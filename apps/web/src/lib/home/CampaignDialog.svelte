<script lang="ts">
  import type { CampaignSummary } from '@riposte/protocol';
  import { untrack } from 'svelte';
  import { api, trying } from '$lib/api.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  let {
    campaign,
    needsKey,
    onchange,
    onclose,
  }: { campaign: CampaignSummary; needsKey: boolean; onchange(): Promise<void>; onclose(): void } =
    $props();
  const { id, narrating, archived } = $derived(campaign);

  let name = $state(untrack(() => campaign.name));
  let key = $state('');
  let busy = $state(false);
  let problem = $state<string>();

  async function run(request: Promise<unknown>) {
    busy = true;
    problem = await trying(() => request.then(onchange));
    busy = false;
    if (!problem) onclose();
  }

  function rename(event: SubmitEvent) {
    event.preventDefault();
    void run(api().changeCampaign(id, { name }));
  }
</script>

<Dialog title={campaign.name} {onclose}>
  <fieldset class="stack" disabled={busy}>
    {#if narrating}
      <form onsubmit={rename}>
        <TextField label="Campaign name" bind:value={name} /><button>Rename</button>
      </form>
    {/if}
    <div class="split">
      <button onclick={() => run(api().changeCampaign(id, { archived: !archived }))}>
        {archived ? 'Unarchive' : 'Archive'}
      </button>
      <a class="button" href={api().exportAddress(id)} download rel="external">Export</a>
    </div>
    {#if narrating}
      {#if needsKey}<TextField
          label="Narrator key, to duplicate"
          type="password"
          bind:value={key}
        />{/if}
      <div class="split">
        <button onclick={() => run(api().copyCampaign(id, key))}>Duplicate</button>
        <Confirm
          label="Delete for good"
          question="Delete {campaign.name}?"
          onconfirm={() => run(api().deleteCampaign(id))}
        >
          Its story, characters and pictures, and everyone's notes, are gone for all who played.
          This cannot be undone.
        </Confirm>
      </div>
    {/if}
  </fieldset>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    align-items: end;
  }
</style>
