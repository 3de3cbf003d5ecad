<!-- Every system's stage, from the top: the scene, open art, the board, and the system's own cards by the dock. -->
<script lang="ts" generics="Own extends Result">
  import { entryIn, SHARED_SCREEN, type LedgerEntry, type Result } from '@riposte/engine';
  import type { Component, Snippet } from 'svelte';
  import { setStage, type Correcting } from '$lib/ledger/correcting.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Spotlight from '$lib/spotlight/Spotlight.svelte';
  import Later from '../table/Later.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import Heading from './Heading.svelte';
  import type { Stop } from './staging.ts';
  import Welcome from './Welcome.svelte';

  interface Props {
    /** Downloads the dialog with the system's own ruling. Players never see it. */
    correction?: () => Promise<{ default: Component<Correcting<Own>> }>;
    /** What came of a result, in a sentence or two. */
    aftermathOf?: (result: LedgerEntry<Own>) => string;
    /** When this changes there is something new at the top, and the stage scrolls there. */
    newest?: string;
    oncreate?(): void;
    stop?: Stop | null;
    /** Goes under the heading, such as a turn order. */
    top?: Snippet;
    children: Snippet;
  }
  let {
    correction = () => import('$lib/ledger/CorrectionDialog.svelte'),
    aftermathOf,
    newest,
    oncreate,
    stop = { label: 'Stop the fight', effect: 'Everyone stays as they are.' },
    top,
    children,
  }: Props = $props();
  const table = useTable();
  const { NewCharacter } = table.screens;

  // Play goes on under the dialog, so it keeps the result even if an undo takes that from the ledger.
  let opened = $state.raw<Omit<Correcting<Own>, 'onclose'>>();
  const find = (id: string) => entryIn(table.play, id) as LedgerEntry<Own> | undefined;
  setStage({
    correct(id, part) {
      const result = find(id);
      opened = result && { result, part };
    },
    aftermathOf: (result) => aftermathOf?.(result as LedgerEntry<Own>) ?? '',
  });
  const onclose = (): void => void (opened = undefined);

  // Whoever played a removed character still does, for when they are restored.
  const wasRemoved = $derived(Object.values(table.campaign.players).includes(table.seat));

  const moment = $derived(table.isNewcomer ? undefined : newest);
  function showNewest(cards: HTMLElement) {
    if (!moment) return;
    cards.scrollTo({ top: 0 });
    cards.scrollIntoView({ block: 'nearest' });
  }

  // Where a large prompt leaves no room for everything, the top scrolls away, unless a face is in hand.
  const isFight = $derived(table.play.fight !== null);
  function keepInView(cards: HTMLElement) {
    const pane = cards.closest('section');
    if (table.isNewcomer || !isFight || !pane) return;
    const watcher = new ResizeObserver(() => {
      if (!pane.querySelector('[aria-pressed=true]')) cards.scrollIntoView({ block: 'nearest' });
    });
    for (const part of [pane, ...pane.children]) watcher.observe(part);
    return () => watcher.disconnect();
  }
</script>

<!-- The shared screen lays out the rest in its own way. -->
{#if table.seat === SHARED_SCREEN}{@render children()}{:else}
  {#if table.isNewcomer}
    <div class="creation stack">
      {#if wasRemoved}
        <p class="card" role="status">
          The narrator has taken your character off the table, and can bring them back. Ask, or make
          another.
        </p>
      {/if}
      <h2>Who will you be?</h2>
      <NewCharacter ondone={oncreate} />
    </div>
  {/if}
  <div class="top">
    <Heading />
    {#if table.isNarrator}
      <Lazy load={() => import('./SceneTools.svelte')} props={{ stop }} />
    {/if}
    {@render top?.()}
    <Later load={() => import('./Chips.svelte')} props={{}} />
  </div>
  <div class="open"><Spotlight /><Welcome /></div>
  <div class="faces">
    <Later load={() => import('./Board.svelte')} props={{}} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div
    class={['cards stack tight', { fighting: isFight, whole: table.isNewcomer }]}
    role="group"
    aria-label="What is happening"
    tabindex="0"
    {@attach showNewest}
    {@attach keepInView}
  >
    {@render children()}
  </div>
{/if}
{#if opened}
  {const result = $derived(find(opened.result.id) ?? opened.result)}
  <Lazy load={correction} props={{ result, part: opened.part, onclose }} />
{/if}

<style>
  div {
    flex: none;
  }
  .top {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
  }
  .open {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 30rem);
    place-content: center;
  }
  .faces {
    --board-face: clamp(2.6rem, min(13cqh, 15cqw), 5rem);
    padding-top: 0.3rem;
  }
  .cards {
    flex: 0 1 auto;
    grid-auto-rows: max-content;
    align-content: safe end;
    width: min(100%, 35rem);
    max-height: 48cqh;
    margin: 0.4rem auto 0;
    overflow-y: auto;
    border-radius: var(--radius);
    outline-offset: -2px;
    scroll-margin: 0.5rem;
    scrollbar-width: thin;
  }
  .cards:has(> :global(*)) {
    position: relative;
    min-height: 4.5rem;
  }
  .cards:not(:has(> :global(*))) {
    display: none;
  }
  /* The board keeps still while a short chain grows under it. */
  .cards.fighting {
    min-height: 7.4rem;
    max-height: max(13rem, 62cqh);
  }
  .cards.fighting:not(:has(:global(:is(.card, article, [role='group'])))) {
    flex-basis: 7.4rem;
    min-height: 2.6rem;
  }
  @container stage (height < 21rem) {
    .cards,
    .cards.fighting:not(.whole) {
      flex: none;
      min-height: 0;
      max-height: min(100cqh - 1rem, 11.5rem);
    }
  }
  .cards.whole {
    flex: none;
    max-height: none;
  }
  /* Bare words need shade, which cards have already. */
  .cards > :global(:is(p:not(.card), button.quiet)) {
    justify-self: center;
    padding: 0.15rem 0.7rem;
    border-radius: var(--radius);
    background: var(--veil);
  }
  /* A long form reads best on the plain page. */
  .creation {
    --card: var(--solid-card);
    width: min(100%, 42rem);
    margin: 0 auto 1.5rem;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--page);
  }
  .creation :global(.foot) {
    position: sticky;
    bottom: -0.5rem;
    z-index: 2;
    margin-block: -0.4rem;
    padding-block: 0.4rem;
    background: var(--page);
  }
  @container stage (width < 30rem) {
    .creation {
      width: auto;
      margin: calc(-1 * var(--edge)) calc(-1 * var(--side)) 1.5rem;
      padding: 0.75rem;
      border-radius: 0;
    }
  }
</style>
