<!-- For a television or a stream. The server sends it only what everyone may see. -->
<script lang="ts">
  import { inviteLink } from '@riposte/protocol';
  import { untrack } from 'svelte';
  import { home } from '$lib/api.ts';
  import ProgressClocks from '$lib/prep/ProgressClocks.svelte';
  import StoryFeed from '$lib/story/StoryFeed.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { spokenCode } from '$lib/ui/text.ts';
  import Alerts from './Alerts.svelte';
  import { setTable, type LiveTable } from './live-table.svelte.ts';
  import Waiting from './Waiting.svelte';

  let props: { table: LiveTable } = $props();
  const table = setTable(untrack(() => props.table));
  const { Stage, Cast } = table.screens;
  const showsInvite = $derived(table.campaign.door.inviteOnScreen);

  // Every size is in rem, so this scales the whole page to the screen.
  $effect(() => {
    document.documentElement.style.fontSize = 'max(16px, min(1.4vw, 2.5vh))';
    return () => document.documentElement.style.removeProperty('font-size');
  });
</script>

<svelte:head><title>{table.campaign.name} · Shared screen</title></svelte:head>

<main>
  <section class="cast stack" aria-label="Characters">
    <h1 dir="auto">{table.campaign.name}</h1>
    <Cast />
  </section>
  <div class="middle">
    <Alerts />
    <section class="stage stack" aria-label="Table"><ProgressClocks /><Stage /></section>
    {#if table.awaited.length}<div class="card"><Waiting /></div>{/if}
  </div>
  <section class="side" aria-label="Story">
    {#if showsInvite}
      {#await table.api.invite(table.id) then invite}
        <div class="invite card stack tight">
          <h2>Scan to join</h2>
          <QrCode text={inviteLink(invite, home()).href} label="QR code of the invitation" />
          {#if invite.code}<p>
              or enter <strong>{spokenCode(invite.code.text)}</strong> at {inviteLink(
                invite,
                home(),
              ).host}
            </p>{/if}
        </div>
      {:catch}
        <p class="problem">The invite could not be fetched.</p>
      {/await}
    {/if}
    <StoryFeed />
  </section>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr) 17rem;
  }
  h1 {
    font-size: 1.4rem;
  }
  .cast,
  .stage {
    position: relative;
    grid-auto-rows: max-content;
    padding: 1rem;
    overflow-y: auto;
    scrollbar-width: none;
  }
  .cast {
    border-right: 1px solid var(--line);
  }
  .middle,
  .side {
    display: flex;
    flex-direction: column;
  }
  .stage,
  .side > :global(:last-child) {
    flex: 1;
  }
  .middle > .card,
  .invite {
    margin: 0 1rem 1rem;
  }
  .invite {
    margin: 1rem 1rem 0;
    text-align: center;
  }
  .side {
    border-left: 1px solid var(--line);
  }
</style>
