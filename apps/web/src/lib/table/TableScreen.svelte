<!-- Three columns on a desktop, and one tab at a time on a phone. The table and the story stay mounted, so they keep their place. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { setWriter } from '$lib/forms/draft.svelte.ts';
  import Backdrop from '$lib/places/Backdrop.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Alerts from './Alerts.svelte';
  import Attention from '../dock/Attention.svelte';
  import Dock from '../dock/Dock.svelte';
  import Header from './Header.svelte';
  import { pressShortcut } from './keys.ts';
  import Later from './Later.svelte';
  import { setTable, type LiveTable } from './live-table.svelte.ts';
  import { settleWhenWanted } from './settling.svelte.ts';
  import Tabs from './Tabs.svelte';

  let props: { table: LiveTable } = $props();
  const table = setTable(untrack(() => props.table));
  setWriter(table);
  settleWhenWanted(table);
  const { Stage } = table.screens;

  const SIDES = {
    journal: { label: 'Journal', load: () => import('$lib/journal/JournalPane.svelte') },
    notes: { label: 'Notes', load: () => import('$lib/prep/Notes.svelte') },
    prep: { label: 'Prep', load: () => import('$lib/prep/Prep.svelte') },
  };
  const side = $derived(Object.entries(SIDES).find(([tab]) => tab === table.tab)?.[1]);
  const isCovered = $derived(Boolean(table.director?.act));
  if (table.tab === 'prep') table.tab = 'table';
</script>

<svelte:window onkeydown={pressShortcut} />
<Attention />

<div class={['screen', { wide: table.screens.rollsFromSheets }]} data-tab={table.tab}>
  <Header />
  <main>
    <div class="place over-art screen-only">
      {#if table.isSettled}<Backdrop {...table.campaign.scene} />{/if}
    </div>
    <div class="alerts screen-only"><Alerts /></div>
    <section class="cast pane stack" aria-label="Characters">
      <Later load={() => import('$lib/cast/CastPane.svelte')} props={{}} />
    </section>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
    <section class={['stage pane over-art', { isCovered }]} aria-label="Table" tabindex="0">
      <Stage /><Later load={() => import('$lib/story/LatestLines.svelte')} props={{}} />
    </section>
    <div class="show">
      {#if table.campaign.post}<Lazy
          load={() => import('$lib/orders/CatchUp.svelte')}
          props={{}}
        />{/if}
      <Later load={() => import('$lib/show/Show.svelte')} props={{}} />
    </div>
    <div class="dock screen-only"><Dock /></div>
    <section class="story" aria-label="Story" hidden={Boolean(side)}>
      <Later load={() => import('$lib/story/StoryFeed.svelte')} props={{}} /><Later
        load={() => import('$lib/story/Composer.svelte')}
        props={{}}
      />
    </section>
    {#if side}<section class="side pane stack" aria-label={side.label}>
        <Lazy load={side.load} props={{}} />
      </section>{/if}
    <div class="tabs screen-only"><Tabs /></div>
  </main>
  <Later load={() => import('$lib/met/Links.svelte')} props={{}} />
</div>

<style>
  .screen {
    --prompt-height: calc(0.58 * var(--visible-height, 100dvh));
    position: fixed;
    inset: var(--visible-inset);
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }
  main {
    display: grid;
    grid-template: 'alerts' auto 'pane' minmax(0, 1fr) 'dock' auto 'tabs' auto / minmax(0, 1fr);
  }
  .wide {
    --sheets: clamp(23.25rem, 28vw, 28rem);
  }
  section {
    grid-area: pane;
    position: relative;
  }
  .pane {
    grid-auto-rows: max-content;
    padding: 0.75rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .story {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .show {
    position: relative;
    grid-area: pane;
    pointer-events: none;
  }
  .place {
    grid-area: 1 / -2 / 4 / -1;
  }
  main {
    --solid-card: var(--card);
  }
  main > .stage.pane {
    --edge: 0.4rem;
    --side: 0.6rem;
    display: flex;
    flex-direction: column;
    padding: var(--edge) var(--side) 0.5rem;
    overflow-x: hidden;
    container: stage / size;
    /* Hiding it for a result then repaints nothing. */
    will-change: opacity;
  }
  [data-tab='table'] .isCovered {
    opacity: 0;
  }
  .alerts {
    position: relative;
    grid-area: alerts;
  }
  .dock {
    grid-area: dock;
  }
  .tabs {
    position: relative;
    grid-area: tabs;
  }

  @media (width < 62rem) {
    .screen:not([data-tab='table']) :is(.place, main > .stage.pane),
    .screen:not([data-tab='cast']) .cast,
    .screen:not([data-tab='story']) .story {
      display: none;
    }
    .pane,
    .dock {
      padding-inline: max(0.75rem, (100% - 40rem) / 2);
    }
    .dock {
      padding-inline: max(0rem, (100% - 41.5rem) / 2);
    }
  }

  /* With the keyboard up there is no room for both, so a prompt gives way to the message box. */
  @media screen and (width < 36rem) {
    [data-tab='story'] {
      main {
        grid-template-rows: auto minmax(min-content, 1fr) minmax(0, auto) auto;
      }
      .story > :global([role='log']) {
        contain: size;
      }
      .dock {
        overflow-y: auto;
      }
    }
  }

  /* A tablet keeps the characters beside whichever tab is open. */
  @media (48rem <= width < 62rem) and (height >= 30rem) {
    main {
      grid-template:
        'cast alerts' auto
        'cast pane' minmax(0, 1fr)
        'cast dock' auto
        'cast tabs' auto / var(--sheets, 19.5rem) minmax(0, 1fr);
    }
    .screen[data-tab] .cast {
      display: grid;
    }
    div.screen[data-tab='cast'] main > :is(.place, .stage.pane.over-art) {
      display: flex;
    }
    .cast {
      grid-area: cast;
      border-right: 1px solid var(--line);
    }
    .pane {
      padding-inline: 0.75rem;
    }
    .dock {
      padding-inline: 0;
    }
  }

  /* A phone on its side, or a window zoomed in, has room beside the table and none under it. */
  @media (36rem <= width < 62rem) and (height < 30rem) {
    main {
      grid-template: 'alerts dock' auto 'pane dock' minmax(0, 1fr) 'tabs dock' auto / 1fr 1fr;
    }
    .place {
      grid-column: 1 / -1;
    }
    .pane {
      padding-inline: 0.5rem;
    }
    .dock {
      --prompt-height: none;
      display: flex;
      flex-direction: column-reverse;
      padding: 0 0 0 0.25rem;
      overflow-y: auto;
    }
  }

  @media (width >= 62rem) {
    main {
      grid-template:
        'cast alerts tabs' auto
        'cast stage tabs' auto
        'cast stage pane' minmax(0, 1fr)
        'cast dock pane' auto / var(--sheets, clamp(17rem, 23vw, 22rem)) minmax(0, 1fr) clamp(
          18rem,
          25vw,
          26rem
        );
    }
    .cast {
      grid-area: cast;
      padding: 1rem;
      border-right: 1px solid var(--line);
    }
    .place {
      grid-area: 1 / 2 / -1 / 3;
    }
    main > .stage.pane {
      --edge: 0.8rem;
      --side: 1.1rem;
      grid-area: stage;
    }
    .show {
      grid-area: stage;
    }
    .isCovered {
      opacity: 0;
    }
    .dock {
      padding-inline: max(1.1rem, 50% - 21rem);
    }
    .story,
    .side,
    .tabs {
      border-left: 1px solid var(--line);
    }
  }

  /* Paper gets all of what is open, and not only the part that was scrolled to. */
  @media print {
    .screen,
    main {
      position: static;
      display: block;
    }
    .pane {
      overflow: visible;
    }
    main > .stage.pane {
      container: none;
    }
    .screen:not([data-tab='cast']) main .cast,
    .screen :global(:is(header button, .side button, form, input, .tools, .actions, .quiet)) {
      display: none;
    }
  }
</style>
