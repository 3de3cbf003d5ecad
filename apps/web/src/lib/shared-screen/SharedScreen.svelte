<!-- A broadcast, for a television or a stream. The server sends it only what everyone may see. -->
<script lang="ts">
  import { page } from '$app/state';
  import { untrack } from 'svelte';
  import Waiting from '$lib/dock/Waiting.svelte';
  import Links from '$lib/met/Links.svelte';
  import Backdrop from '$lib/places/Backdrop.svelte';
  import Reactions from '$lib/reactions/Reactions.svelte';
  import Show from '$lib/show/Show.svelte';
  import Mute from '$lib/sound/Mute.svelte';
  import Spotlight from '$lib/spotlight/Spotlight.svelte';
  import Board from '$lib/stage/Board.svelte';
  import Captions from '$lib/stage/Captions.svelte';
  import Alerts from '$lib/table/Alerts.svelte';
  import { setTable, type LiveTable } from '$lib/table/live-table.svelte.ts';
  import Markdown from '$lib/ui/Markdown.svelte';
  import { keepFitted } from './fit.ts';
  import { sessionToRecall } from './opening.svelte.ts';
  import Previously from './Previously.svelte';
  import ScreenHeading from './ScreenHeading.svelte';
  import ScreenInvite from './ScreenInvite.svelte';
  import Subtitles from './Subtitles.svelte';

  let props: { table: LiveTable } = $props();
  const table = setTable(untrack(() => props.table));
  const { Stage } = table.screens;
  const { name, scene, spotlight, door } = $derived(table.campaign);
  const recalled = sessionToRecall(table);

  const isClear = page.url.searchParams.has('transparent');
  const isCovered = $derived(Boolean(table.director?.act ?? (isClear && table.director?.finale)));
  $effect(() => {
    const { classList } = document.documentElement;
    classList.add('broadcast');
    classList.toggle('clear', isClear);
    return () => classList.remove('broadcast', 'clear');
  });
</script>

<svelte:head><title>{name} · Shared screen</title></svelte:head>

<main class="on-show over-art">
  {#if !isClear}<Backdrop {...scene} />{/if}
  <Alerts /><Links />
  <section class={['stage', { isCovered, isRecalling: recalled.number }]} aria-label="Table">
    <ScreenHeading />
    <div class={['open', { featuring: spotlight }]} {@attach keepFitted}>
      <div class="words">
        {#if !scene && !table.headline && !spotlight}
          <h1 class="shaded" dir="auto">{name}</h1>
        {:else if scene?.text && !table.play.fight && !spotlight}
          <div class="shaded scene"><Markdown text={scene.text} /></div>
        {/if}
        <Subtitles />
      </div>
      <div class="cards">
        {#if spotlight}<Spotlight />{:else}<Stage />{/if}
      </div>
      <div class="invite">
        {#if door.inviteOnScreen}<ScreenInvite />{/if}
      </div>
    </div>
    <section class="faces" aria-label="Characters"><Board /></section>
    <div class={['now', { fighting: table.play.fight }]}>
      <Captions />
      {#if table.awaited.length}<div class="shaded waiting"><Waiting /></div>{/if}
    </div>
  </section>
  {#if recalled.number}<Previously session={recalled.number} />{/if}
  <Show />
  {#if !isClear}<div class="mute shaded"><Mute /></div>{/if}
</main>
<Reactions />

<style>
  /* Every size is in rem, so this scales the whole page to the screen. */
  :global(html.broadcast) {
    font-size: max(11px, min(1.35vw, 2.4vh));
  }
  :global(html.clear),
  :global(html.clear body) {
    background: none;
    /* A page in a frame whose scheme differs from its parent's is given a solid ground. */
    color-scheme: normal;
  }
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .stage {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    padding: 1.5rem 2rem 1.2rem;
  }
  .isRecalling {
    visibility: hidden;
  }
  /* A stream keeps its heading. */
  :global(html:not(.clear)) .isCovered,
  .isCovered > :global(:not(header)) {
    opacity: 0;
  }
  .open {
    display: flex;
    flex: 1;
    gap: 1rem;
    min-height: 0;
    overflow: hidden;
  }
  .open > div {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    height: max-content;
    min-height: 100%;
    zoom: var(--fit, 1);
  }
  .open > .words {
    flex: 1;
    justify-content: space-between;
    align-items: start;
  }
  .words > :global(:not(h1)) {
    max-width: min(100%, 44rem);
  }
  .words > :global(.subtitles) {
    margin-top: auto;
  }
  h1 {
    margin: auto;
    padding: 0.6rem 2rem;
    font-size: 3.6rem;
    text-align: center;
  }
  .scene {
    padding: 0.7rem 1.2rem;
  }
  .scene :global(.told) {
    font-size: 1.55rem;
  }
  /* The newest of a system's cards. Its lists and hints are for phones, and captions stand in for them. */
  .open > .cards {
    flex: 0 1 34rem;
    justify-content: center;
  }
  .cards > :global(:not(article, div)),
  .cards > :global(:is(article, div) ~ :is(article, div) ~ *),
  .cards:not(:has(> :global(:is(article, div)))),
  :not(.featuring) > .invite:not(:has(> :global(*))) {
    display: none;
  }
  /* The spotlight takes the middle, alone. */
  .featuring > .cards {
    flex: 0 1 38rem;
  }
  .featuring > .invite {
    flex: 1;
    align-items: end;
  }
  .faces {
    --board-face: 5.4rem;
  }
  .now {
    display: grid;
    gap: 0.5rem;
    align-content: end;
    justify-items: center;
  }
  /* Between fights a caption would only repeat a card. */
  .stage:has(.cards > :global(article)) .now:not(.fighting) > :global(ol) {
    display: none;
  }
  /* The board keeps still while captions come and go. */
  .fighting {
    min-height: 7.4rem;
    zoom: 1.15;
  }
  .waiting {
    --muted: var(--decision-text);
    padding: 0 1.2rem;
    zoom: 1.1;
  }
  .mute {
    position: absolute;
    top: 1rem;
    right: 1rem;
    grid-area: 2 / 1;
    z-index: 6;
    padding: 0;
  }
  /* The heading keeps that corner clear, since any other may hold a name. */
  main:has(> .mute) .stage > :global(header) {
    padding-right: 2.25rem;
  }

  main:has(> .mute > :global(.small)) .stage > :global(header) {
    padding-right: 8.25rem;
  }
  @media (orientation: portrait) {
    :global(html.broadcast) {
      font-size: max(11px, min(2.4vw, 1.5vh));
    }
    .open {
      flex-direction: column;
    }
    .open > div:is(.words, .cards, .invite) {
      flex: none;
      min-height: 0;
    }
  }
</style>
