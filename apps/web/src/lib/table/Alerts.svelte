<script lang="ts">
  import Post from '$lib/spotlight/Post.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from './live-table.svelte.ts';
  import type { PracticeHint } from './screens.ts';

  const table = useTable();
  const { paused } = $derived(table.campaign);
  let hints = $state.raw<{ practiceHint: PracticeHint }>();
  if (table.campaign.practice) void table.screens.loadPracticeHint?.().then((got) => (hints = got));

  const hasStashes = $derived(Object.values(table.view.secrets).some((held) => 'stashes' in held));

  // As every tunnel is.
  const isSecure = location.protocol === 'https:';

  let faultsSeen = $state(0);

  // A blink of the connection is not worth a banner.
  let isCutOff = $state(false);
  $effect(() => {
    isCutOff = false;
    if (table.status === 'live') return;
    const timer = setTimeout(() => (isCutOff = true), 700);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if isCutOff}
    <p class="alert trouble">
      {table.status === 'stalled' ? `${table.trouble} Trying again…` : 'Reconnecting…'}
      {table.unanswered.length ? 'Your move will be sent when it is back.' : ''}
    </p>
  {/if}
  {#if table.dice.faults.length > faultsSeen}
    <div class="alert trouble spread">
      <p><strong>The dice failed this device's check.</strong> {table.dice.faults.at(-1)}</p>
      <button onclick={() => (faultsSeen = table.dice.faults.length)}>Dismiss</button>
    </div>
  {/if}
  {#if table.reloadNow}
    <div class="alert spread">
      <p>Riposte has been updated. This page reloads when you finish.</p>
      <button onclick={table.reloadNow}>Reload now</button>
    </div>
  {/if}
  {#if paused}
    <div class="alert spread">
      <p>
        <strong>The table is paused.</strong> Someone asked for a moment, and nobody needs to say why.
      </p>
      {#if table.isNarrator || table.campaign.practice}<button
          class="primary"
          onclick={() => table.send({ type: 'resume' })}
        >
          Resume
        </button>{/if}
    </div>
  {:else if table.campaign.practice}
    <p class="hint small">{hints?.practiceHint(table.view, table.seat, table.decision)}</p>
  {/if}
  {#if table.isNarrator}
    <Lazy load={() => import('$lib/people/Arrivals.svelte')} props={{}} />
  {:else if table.isReturning}
    <p class="alert">Waiting for the narrator to hand you your seat back.</p>
  {/if}
  {#if isSecure}<Lazy load={() => import('$lib/sharing/KeyOffer.svelte')} props={{}} />{/if}
  {#if hasStashes}<Lazy load={() => import('$lib/belongings/Asks.svelte')} props={{}} />{/if}
  <Post />
</div>

<style>
  div > :global(.alert) {
    padding: 0.5rem 0.75rem;
    border-bottom: 1px solid var(--line);
    background: var(--friend-ground);
    font-size: 0.9rem;
  }
  .hint {
    display: grid;
    align-items: center;
    min-height: 3.1rem;
    padding: 0.35rem 0.75rem;
    background: var(--friend-ground);
    color: var(--friend);
    text-align: center;
  }
  div > .trouble {
    background: var(--foe-ground);
  }
  button {
    flex: none;
  }
</style>
