<!-- In a fight it is a strip, since the fight needs the room. On the shared screen it is large. -->
<script lang="ts">
  import { SHARED_SCREEN } from '@riposte/engine';
  import { untrack } from 'svelte';
  import Face from '$lib/faces/Face.svelte';
  import LongText from '$lib/forms/LongText.svelte';
  import Picture from '$lib/stage/Picture.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { keepOpen } from './KeptViewer.svelte';

  const table = useTable();
  const shown = $derived(table.campaign.spotlight);
  const isScreen = $derived(table.seat === SHARED_SCREEN);
  const isStrip = $derived(Boolean(table.headline) && !isScreen);
  /** Where there are no zones, the board tells a small screen less than this does. */
  const isAlone = $derived(!isStrip && !table.campaign.scene?.zones?.length);

  const text = $derived(
    table.campaign.handouts.find(({ id }) => id === shown?.id)?.text ?? shown?.text,
  );
  $effect(() => {
    if (shown?.kind === 'handout' && shown.isCut) table.open('journal');
  });

  let textRoom = $state(0);
  let textHeight = $state(0);
  const isCut = $derived(!isScreen && textHeight > textRoom);

  /** Someone who is making a character keeps their place in the form. */
  const bringIntoView = (element: HTMLElement) =>
    untrack(() => {
      if (!isScreen && !table.isNewcomer) element.scrollIntoView({ block: 'nearest' });
    });
</script>

{#snippet controls()}
  {#if table.isNarrator}<Lazy load={() => import('./Controls.svelte')} props={{}} />{/if}
{/snippet}

{#key shown?.id}
  {#if shown?.kind === 'person'}
    {const { character: id, face } = $derived(shown)}
    {const name = $derived(table.play.characters[id ?? '']?.name ?? shown.name)}
    <article
      class={['spotlight person', { isStrip, isScreen, isAlone, card: isStrip }]}
      aria-label="In the spotlight"
      {@attach bringIntoView}
    >
      <div class="lit"><Face who={{ id, name, face }} isPassive /></div>
      <div class={['words', { shaded: !isStrip }]}>
        <h2 dir="auto">{name}</h2>
        {#if text}<p class="told small" dir="auto">{text}</p>{/if}
      </div>
      {@render controls()}
    </article>
  {:else if shown}
    {const { title, picture } = $derived(shown)}
    {const isFitted = $derived(picture && !isStrip && !isScreen)}
    <article
      class={['spotlight handout card', { isStrip, isScreen, isAlone, isFitted }]}
      aria-label="Handout"
      {@attach bringIntoView}
    >
      <div class="words one-line">
        <div class="grow">
          <p class="eyebrow">Handout</p>
          <h2 dir="auto">{title}</h2>
        </div>
        {#if text && (isStrip || isCut)}
          <Opener class="small">
            Read
            {#snippet dialog(onclose)}
              <TableDialog {title} {onclose}><Markdown {text} /></TableDialog>
            {/snippet}
          </Opener>
        {/if}
        {#if isFitted}{@render controls()}{/if}
      </div>
      {#if picture}
        {const onopen = $derived(isScreen ? undefined : () => keepOpen({ picture, title }))}
        <div class="framed"><Picture {picture} alt={title} {onopen} /></div>
      {/if}
      {#if text && !isStrip}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
        <div class="text" tabindex="0" bind:offsetHeight={textRoom}>
          <div bind:offsetHeight={textHeight}><LongText {text} /></div>
        </div>
      {/if}
      {#if !isFitted}{@render controls()}{/if}
    </article>
  {/if}
{/key}

<style>
  .spotlight {
    display: grid;
    gap: 0.4rem;
    margin-block: 0.4rem;
    animation: arrive 450ms ease-out;
  }
  .person {
    --face: clamp(4rem, 26cqh, 11rem);
    justify-items: center;
    text-align: center;
  }
  .lit {
    position: relative;
    isolation: isolate;
  }
  .lit::before {
    content: '';
    position: absolute;
    inset: -45%;
    z-index: -1;
    background: radial-gradient(closest-side, rgb(255 236 190 / 0.5) 35%, transparent);
    pointer-events: none;
  }
  .words {
    position: relative;
    max-width: 32rem;
  }
  .words .told {
    font-style: italic;
  }
  .handout .words {
    max-width: none;
  }
  .handout {
    --picture-shape: 4 / 3;
    --picture-height: max(7rem, 42cqh);
  }
  /* It leaves room for the scene's words above and the board below. */
  .text {
    max-height: clamp(5.75rem, 100cqh - 25rem, 55cqh);
    overflow-y: auto;
  }
  .isScreen .text:not(.framed + *) {
    max-height: max(5rem, 55cqh);
  }
  .framed + .text {
    max-height: max(3rem, 20cqh);
  }
  .handout .words > :global(.row) {
    flex: none;
  }
  /* On a phone, a picture and its words shrink to the room that the board leaves. */
  @container stage (width < 30rem) {
    :global(.stage .open):has(> .isFitted:only-child) {
      display: flex;
      flex-direction: column;
      flex-shrink: 1;
      min-height: 14rem;
    }
    .isFitted,
    .isFitted .framed {
      display: flex;
      flex-direction: column;
      min-height: 0;
    }
    .isFitted h2 {
      display: -webkit-box;
      overflow: hidden;
      font-size: 1.15rem;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    .isFitted .text {
      flex-shrink: 3;
      min-height: 1.5rem;
    }
    .isFitted :global(.picture) {
      min-height: 0;
    }
  }
  /* Above a board of zones, the words go beside the face and leave it room. */
  @container stage (height < 46rem) {
    .person:not(.isAlone, .isStrip) {
      --face: clamp(4rem, 17cqh, 7rem);
      grid-template-columns: auto minmax(0, auto);
      gap: 0.3rem 0.5rem;
      place-items: center start;
      justify-content: center;
      text-align: start;

      h2 {
        font-size: 1.2rem;
      }

      &:has(> :global(.row)) .lit {
        grid-row: span 2;
      }
    }
  }

  @container stage (height < 32rem) {
    :global(.open:has(.spotlight.isAlone) + .faces) {
      display: none;
    }
    .isAlone .text:not(.framed + *) {
      max-height: max(5rem, 55cqh);
    }
  }

  .isStrip {
    --face: 2.75rem;
    --picture-shape: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.35rem 0.5rem;
    text-align: start;
    .words {
      flex: 1 1 7rem;
      padding-left: 0.2rem;
    }
    h2 {
      font-size: 1.05rem;
    }
    .framed {
      order: -1;
      width: 2.75rem;
    }
    .lit::before {
      display: none;
    }
  }

  .isScreen {
    --face: 28vh;
    --picture-shape: 16 / 10;
    --picture-height: 52vh;
    h2 {
      font-size: 2.4rem;
    }
    :global(.told),
    .words .told {
      font-size: 1.5rem;
    }
    .shaded {
      max-width: 44rem;
      padding: 0.6rem 1.5rem;
    }
  }
  .isScreen.handout {
    padding: 1rem 1.25rem;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(0.75rem) scale(0.96);
    }
  }
</style>
