<script lang="ts">
  import { isLoopback } from '@riposte/protocol';

  let { link, label, hint }: { link: URL; label: string; hint: string } = $props();
  const id = $props.id();

  let field = $state<HTMLInputElement>();
  let report = $state.raw<{ of: string; text: string }>();

  // The clipboard API is missing over plain http, which is how phones reach a home server. This works on both.
  function copy() {
    field?.select();
    report = {
      of: link.href,
      text: document.execCommand('copy')
        ? 'Copied.'
        : 'This browser would not copy it. The link is selected, so copy it yourself.',
    };
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="spread">
    <input {id} readonly value={link.href} bind:this={field} onfocus={() => field?.select()} />
    <button type="button" onclick={copy}>Copy</button>
  </div>
  <p class="small muted" role="status">{report?.of === link.href ? report.text : hint}</p>
  {#if isLoopback(link.hostname)}
    <p class="small problem">
      Other devices cannot open this link, because the server has no address on your network. Check
      its HOST setting and its connection.
    </p>
  {/if}
</div>

<style>
  button {
    flex: none;
  }
</style>
