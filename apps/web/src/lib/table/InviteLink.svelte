<script lang="ts">
  import { isLoopback } from '@riposte/protocol';
  import QrCode from '$lib/ui/QrCode.svelte';
  import People from './People.svelte';

  let { link }: { link: URL } = $props();
  const id = $props.id();

  let field = $state<HTMLInputElement>();
  let report = $state('');

  // The clipboard API is missing over plain http, which is how phones reach a home server. This works on both.
  function copy() {
    field?.select();
    report = document.execCommand('copy')
      ? 'Copied.'
      : 'This browser would not copy it. The link is selected, so copy it yourself.';
  }
</script>

<QrCode text={link.href} label="QR code of the invitation" />
<div class="field">
  <label for={id}>Invite link</label>
  <div class="spread">
    <input {id} readonly value={link.href} bind:this={field} onfocus={() => field?.select()} />
    <button onclick={copy}>Copy</button>
  </div>
  <p class="small muted" role="status">{report || 'Anyone with this link can take a seat.'}</p>
</div>
{#if isLoopback(link.hostname)}
  <p class="small problem">
    Phones cannot open this link, because the server has no address on your network. Check its HOST
    setting and its connection.
  </p>
{/if}
<People />

<style>
  button {
    flex: none;
  }
</style>
