<script lang="ts">
  import { onMount } from 'svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { webhookAt } from './webhook.svelte.ts';

  const ASK_EVERY_MS = 60_000;
  const watched = webhookAt(useTable());
  const { webhook } = $derived(watched);
  let dismissed = $state<string | null>();
  let isOpen = $state(false);

  onMount(() => {
    const ask = () => watched.webhook !== null && watched.refresh().catch(() => {});
    const timer = setInterval(ask, ASK_EVERY_MS);
    void ask();
    return () => clearInterval(timer);
  });
</script>

{#if webhook?.problem && webhook.problem !== dismissed}
  <div class="alert row settling">
    <p>Posting to {webhook.service} {webhook.isStopped ? 'has stopped' : 'is failing'}.</p>
    <button onclick={() => (dismissed = webhook.problem)}>Dismiss</button>
    <button aria-haspopup="dialog" onclick={() => (isOpen = true)}>See why</button>
  </div>
{/if}
{#if isOpen}
  <Lazy load={() => import('./WebhookDialog.svelte')} props={{ onclose: () => (isOpen = false) }} />
{/if}

<style>
  p {
    flex: 1 1 8rem;
  }
</style>
