<script lang="ts">
  import { onMount } from 'svelte';
  import { trying } from '$lib/api.ts';
  import { download } from '$lib/browser/download.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import { ownKey } from './own-key.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const { standing, text } = $derived(ownKey);
  const NEXT_TIME = 'Next time, open the invite link, press your name and type this key.';

  let isKnown = $state(false);
  let problem = $state<string>();
  let report = $state<string>();
  let field = $state<HTMLInputElement>();

  onMount(async () => {
    problem = await trying(ownKey.reveal);
    isKnown = !problem;
  });

  // The clipboard API is missing over plain http.
  function copy() {
    field?.select();
    report = document.execCommand('copy')
      ? 'Copied. Paste it somewhere that only you look.'
      : 'This browser would not copy it. The key is selected, so copy it yourself.';
  }

  function save() {
    const lines = [`Your Riposte seat key, for ${table.campaign.name}`, text, NEXT_TIME];
    download('Riposte seat key.txt', new Blob([lines.join('\n\n')], { type: 'text/plain' }));
  }
</script>

<TableDialog title="Your seat key" {onclose}>
  {#if isKnown && standing?.account}
    <p>
      You need none. Sign in as <strong><bdi>{standing.account}</bdi></strong> to get your seats back
      anywhere.
    </p>
  {:else if isKnown}
    {#if text}
      <p><strong>Take a screenshot of this.</strong> {NEXT_TIME}</p>
      <input aria-label="Seat key" readonly value={text} bind:this={field} />
      <div class="split">
        <button onclick={copy}>Copy</button>
        <button onclick={save}>Save as a file</button>
      </div>
      <p class="small muted" role="status">
        {report ??
          'It brings back your characters, notes and whispers, at a new address or on a new phone. Show it to nobody, not even the narrator.'}
      </p>
      <button class="primary large" onclick={onclose}>I have kept it</button>
    {:else}
      <p>
        You have a key, and it still works. It cannot be shown again, so if it is lost, make
        another.
      </p>
    {/if}
    <Confirm
      class="quiet"
      label="Make a new key"
      question="Make a new key?"
      onconfirm={async () => ([report, problem] = [undefined, await trying(ownKey.replace)])}
    >
      The old one stops working. Devices that have used it stay until you end them, under Your
      devices.
    </Confirm>
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</TableDialog>

<style>
  input {
    padding: 0.8rem 0;
    color: var(--decision-text);
    font:
      700 clamp(1.3rem, 7.5vw, 2.2rem) ui-monospace,
      monospace;
    text-align: center;
  }
</style>
