<!-- For a television or a stream. The server sends it only what everyone may see. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import ProgressClocks from '$lib/prep/ProgressClocks.svelte';
  import Reactions from '$lib/reactions/Reactions.svelte';
  import Spotlight from '$lib/spotlight/Spotlight.svelte';
  import StoryFeed from '$lib/story/StoryFeed.svelte';
  import Show from '$lib/show/Show.svelte';
  import Mute from '$lib/sound/Mute.svelte';
  import Alerts from '../table/Alerts.svelte';
  import { fit } from '../table/fit.ts';
  import { setTable, type LiveTable } from '../table/live-table.svelte.ts';
  import ScreenInvite from './ScreenInvite.svelte';
  import Waiting from '../dock/Waiting.svelte';

  let props: { table: LiveTable } = $props();
  const table = setTable(untrack(() => props.table));
  const { Stage, Roster } = table.screens;

  // Every size is in rem, so this scales the whole page to the screen.
  $effect(() => {
    document.documentElement.style.fontSize = 'max(16px, min(1.4vw, 2.5vh))';
    return () => document.documentElement.style.removeProperty('font-size');
  });

  const isCrowded = $derived(table.cast.length > 10);
  const isSetPiece = $derived(Boolean(table.headline));
  let cast: HTMLElement;
  let stage: HTMLElement;
  function refit() {
    fit(cast, 50);
    // Between set pieces the newest thing is at the top, and the rest may run off the screen.
    fit(stage, isSetPiece ? 70 : 100);
  }
  $effect(() => {
    if (table.view && table.online) void tick().then(refit);
  });
</script>

<svelte:window onresize={refit} />

<svelte:head><title>{table.campaign.name} · Shared screen</title></svelte:head>

<main class={['on-show', { crowded: isCrowded }]}>
  <section class="cast" aria-label="Characters" bind:this={cast}>
    <h1 dir="auto">{table.campaign.name}</h1>
    <div class="fitted stack"><Roster /></div>
  </section>
  <div class="middle">
    <Alerts />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
    <section class="stage" aria-label="Table" tabindex="0" bind:this={stage}>
      <div class="fitted stack"><ProgressClocks /><Spotlight /><Stage /></div>
      <p class="title-card" dir="auto">{table.campaign.name}</p>
    </section>
    {#if table.awaited.length}<div class="card"><Waiting /></div>{/if}
  </div>
  <section class="side" aria-label="Story">
    {#if table.campaign.door.inviteOnScreen}<ScreenInvite />{/if}
    <StoryFeed />
  </section>
  <Show />
  <div class="mute"><Mute /></div>
</main>
<Reactions />

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 1fr) 17rem;
  }
  .crowded {
    grid-template-columns: 25rem minmax(0, 1fr) 14rem;
  }
  .fitted {
    zoom: var(--fit, 1);
  }
  .crowded .cast .fitted {
    display: block;
    /* A card needs about 15rem. */
    zoom: min(var(--fit, 100%), 75%);
    columns: 2;
    column-gap: 0.5rem;
  }
  .crowded .cast .fitted > :global(*) {
    margin-bottom: 0.75rem;
  }
  .cast :global(h2) {
    break-after: avoid;
  }
  .mute {
    position: absolute;
    z-index: 6;
    bottom: 0.5rem;
    left: 0.5rem;
  }
  .title-card {
    position: absolute;
    inset: 0;
    align-content: center;
    color: var(--muted);
    font: 3rem/1.1 var(--serif);
    text-align: center;
  }
  .fitted:has(> :global(:not([hidden]))) + .title-card,
  main :global(.off-show) {
    display: none;
  }
  h1 {
    margin-bottom: 0.75rem;
    font-size: 1.4rem;
  }
  .cast,
  .stage {
    position: relative;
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
  .middle > .card {
    margin: 0 1rem 1rem;
  }
  .side {
    border-left: 1px solid var(--line);
  }
  /* On a tablet or in a stream's side panel, the table goes above the rest. */
  @media (orientation: portrait) {
    main,
    .crowded {
      grid-template: minmax(0, 3fr) minmax(0, 2fr) / 1fr 1fr;
    }
    .middle {
      grid-area: 1 / 1 / 2 / 3;
      border-bottom: 1px solid var(--line);
    }
  }
  @media (orientation: portrait) and (width < 36rem) {
    .cast {
      grid-column: 1 / 3;
    }
    .side {
      display: none;
    }
  }
</style>
