<!-- At an address that will not last: offers a guest a seat key, and shows it if the address goes. -->
<script lang="ts">
  import { rememberedBy } from '$lib/browser/remembered.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { ownKey } from './own-key.svelte.ts';

  /** Longer than a phone takes to change networks. */
  const GONE_MS = 10_000;

  const table = useTable();
  const isChanging = $derived(ownKey.standing?.outside === 'changing');
  const isLive = $derived(table.status === 'live');
  const isPutOff = rememberedBy(table, 'key-put-off', false);
  let isOpen = $state(false);
  let isGone = $state(false);
  let isShown = $state(false);

  $effect(() => {
    isGone = isShown = false;
    if (isLive) return void ownKey.look().catch(() => {});
    const timer = setTimeout(() => (isGone = true), GONE_MS);
    return () => clearTimeout(timer);
  });

  // The end of a session is the last chance, so whoever put it off is asked once more.
  let wasInSession = false;
  $effect(() => {
    if (wasInSession && !table.campaign.inSession) isPutOff.value = false;
    wasInSession = table.campaign.inSession;
  });
</script>

{#if isChanging && isGone}
  <div class="alert row settling">
    <p>
      If you are online, the table may have closed or moved. Ask the narrator for its new link.
      {#if ownKey.text}Before you leave this page, keep the key to your seat.{/if}
    </p>
    {#if isShown}<strong class="key">{ownKey.text}</strong>
    {:else if ownKey.text}<button onclick={() => (isShown = true)}>Show my seat key</button>{/if}
  </div>
{:else if isChanging && ownKey.hasNoWayBack && !isPutOff.value && !table.isReturning}
  <div class="alert row settling">
    <p>This link is for tonight. To get your seat and notes back next time, you need a key.</p>
    <button onclick={() => (isPutOff.value = true)}>Later</button>
    <button class="primary" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
      Get my seat key
    </button>
  </div>
{/if}
{#if isOpen}<Lazy
    load={() => import('./SeatKeyDialog.svelte')}
    props={{ onclose: () => (isOpen = false) }}
  />{/if}

<style>
  .row p {
    flex: 1 1 24rem;
  }
  .row {
    justify-content: end;
  }
  .key {
    font-size: 1.3rem;
    white-space: nowrap;
    user-select: all;
  }
</style>
