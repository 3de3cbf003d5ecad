<script lang="ts">
  import { importRequest } from '@riposte/protocol';
  import { api, openTable, trying } from '$lib/api.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import FileButton from '$lib/forms/FileButton.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import ProgressBar from '$lib/progress/ProgressBar.svelte';
  import { sendWithProgress, type Progress } from '$lib/progress/sending.ts';

  let { needsKey, onclose }: { needsKey: boolean; onclose(): void } = $props();
  let key = $state('');
  let progress = $state.raw<Progress>();

  const upload = (file: File) =>
    trying(async () => {
      const { campaign } = await sendWithProgress<{ campaign: string }>(
        api().address('importCampaign', {}),
        { ...importRequest(file, key), onprogress: (now) => (progress = now) },
      );
      await openTable(campaign, false);
    });
</script>

<Dialog title="Import a campaign" {onclose}>
  <p class="muted">
    You become its narrator. Players ask for their seats back from the new invite link. A very long
    campaign takes some minutes.
  </p>
  {#if needsKey}<TextField label="Narrator key" type="password" bind:value={key} />{/if}
  <!-- Another key is another try, so what was said of the last goes. -->
  {#key key}<FileButton
      label="Choose the exported file"
      accept=".json,application/json"
      onchoose={upload}
      hasProgress
    />{/key}
  {#if progress}<ProgressBar {progress} />{/if}
</Dialog>
