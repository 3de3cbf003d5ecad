<!-- Plays whatever is in the air, over its positioned parent. A screen reader hears it from the story. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { usePreferences } from '$lib/browser/preferences.svelte.ts';
  import { card } from '$lib/ledger/ResultCard.svelte';
  import { Speaker } from '$lib/sound/speaker.svelte.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import Act from './Act.svelte';
  import { Director } from './director.svelte.ts';
  import Finale from './Finale.svelte';
  import { plainTeller } from './news.ts';
  import './show.css';

  const table = useTable();
  const speaker = new Speaker(usePreferences(), table.seat);
  const { director } = $derived(table);

  const isNarrow = new MediaQuery('width < 62rem');
  const isBand = $derived(isNarrow.current && table.tab !== 'table');

  onMount(() => {
    let isGone = false;
    // So that a result's card is there the moment it lands.
    card.load().catch(() => {});
    void (async () => {
      const own = await table.screens.loadTeller?.().catch(() => undefined);
      const teller = own?.teller ?? plainTeller(table.screens.view);
      if (!isGone) table.director = new Director(table, teller, speaker);
    })();
    return () => {
      isGone = true;
      table.director?.cut();
      table.director = undefined;
      speaker.close();
    };
  });

  /** The tap acts first, on the table as it was seen, so no button changes its meaning under it. */
  function skip(event: Event) {
    speaker.wake();
    const target = event.target as Element;
    const isEcho = target.matches('.tap-shield') || Object(event).repeat;
    const { act, finale, isInAir } = director ?? {};
    if (!director || isEcho || !(act ?? finale)) return;
    // Someone who is typing may as well go on seeing what has landed.
    if (!isInAir && event.type === 'keydown' && target.matches('input, textarea')) return;
    const isUnchanged = () =>
      director.act?.id === act?.id && director.isInAir === isInAir && director.finale === finale;
    setTimeout(() => isUnchanged() && director.next());
  }
</script>

<svelte:window onclickcapture={skip} onkeydowncapture={skip} />

{#if director && (director.act ?? director.finale)}
  <div
    class={['show screen-only', { isBand, hasAct: director.act }]}
    data-show={director.isInAir ? 'air' : director.act ? 'landed' : 'finale'}
    aria-hidden="true"
  >
    {#if director.act}
      {#key director.act.id}
        <Act
          act={director.act}
          isLanded={!director.isInAir}
          blows={director.blows}
          {isBand}
          isVast={speaker.isSharedScreen}
        />
      {/key}
    {:else if director.finale}
      <Finale finale={director.finale} />
    {/if}
  </div>
{/if}

<style>
  .show {
    position: absolute;
    z-index: 5;
    inset: 0;
    container: show / size;
    overflow: hidden;
    contain: strict;
    cursor: pointer;
    pointer-events: auto;
    user-select: none;
  }
  /* The place shows through a result. Each screen hides what stands in it. */
  :global(html:not(.clear)) .show:not(.isBand) :global {
    .act {
      background: none;
    }
    .tableau {
      background: #131118a0;
    }
  }
  /* Over a stream it leaves the video to be seen. */
  :global(html.clear) .show {
    inset: 44% 26% 3%;
    border-radius: 1.5rem;
  }
  /* Over another tab it is a band at the top, and taps go through to what the person is doing. */
  .isBand {
    inset: 0.4rem 0.5rem auto;
    height: min(11rem, 100%);
    border-radius: var(--radius);
    box-shadow: 0 0.3rem 1rem var(--shade);
    pointer-events: none;
  }
  .isBand.hasAct {
    container-type: inline-size;
    height: auto;
    max-height: 100%;
    contain: content;
  }
</style>
