<!-- In a fight it is a strip, since the fight needs the room. On the shared screen it is large. -->
<script lang="ts">
  import { SHARED_SCREEN } from '@riposte/engine';
  import { untrack } from 'svelte';
  import Face from '$lib/faces/Face.svelte';
  import LongText from '$lib/forms/LongText.svelte';
  import Picture from '$lib/stage/Picture.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';

  const table = useTable();
  const shown = $derived(table.campaign.spotlight);
  const isScreen = $derived(table.seat === SHARED_SCREEN);
  const isStrip = $derived(Boolean(table.headline) && !isScreen);

  const text = $derived(
    table.campaign.handouts.find(({ id }) => id === shown?.id)?.text ?? shown?.text,
  );
  $effect(() => {
    if (shown?.kind === 'handout' && shown.isCut) table.open('journal');
  });

  /** Someone who is making a character keeps their place in the form. */
  function bringIntoView(element: HTMLElement) {
    if (!isScreen && !table.isNewcomer) element.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet controls()}
  {#if table.isNarrator}<Lazy load={() => import('./Controls.svelte')} props={{}} />{/if}
{/snippet}

{#key shown?.id}
  {#if shown?.kind === 'person'}
    {const { character: id, face } = $derived(shown)}
    {const name = $derived(table.play.characters[id ?? '']?.name ?? shown.name)}
    <article
      class={['spotlight person', { isStrip, isScreen, card: isStrip }]}
      aria-label="In the spotlight"
      {@attach (element) => untrack(() => bringIntoView(element))}
    >
      <div class="lit"><Face who={{ id, name, face }} /></div>
      <div class={['words', { shaded: !isStrip }]}>
        <h2 dir="auto">{name}</h2>
        {#if text}<p class="told" dir="auto">{text}</p>{/if}
      </div>
      {@render controls()}
    </article>
  {:else if shown}
    <article
      class={['spotlight handout card', { isStrip, isScreen, pictured: shown.picture }]}
      aria-label="Handout"
      {@attach (element) => untrack(() => bringIntoView(element))}
    >
      <div>
        <p class="eyebrow">Handout</p>
        <h2 dir="auto">{shown.title}</h2>
      </div>
      {#if shown.picture}<Picture picture={shown.picture} alt={shown.title} />{/if}
      {#if text}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
        <div class="text" tabindex="0"><LongText {text} /></div>
      {/if}
      {@render controls()}
    </article>
  {/if}
{/key}

<style>
  .spotlight {
    display: grid;
    gap: 0.5rem;
    animation: arrive 450ms ease-out;
  }
  .person {
    --face: clamp(4rem, 22cqh, 10rem);
    justify-items: center;
    padding-block: 0.5rem;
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
  .words p {
    font-style: italic;
  }
  .handout {
    --picture-shape: 4 / 3;
    --picture-height: max(7rem, 36cqh);
  }
  .text {
    max-height: max(5rem, 30cqh);
    overflow-y: auto;
  }

  .isStrip h2 {
    font-size: 1.1rem;
  }
  .person.isStrip {
    --face: 3.25rem;
    grid-template-columns: auto 1fr;
    place-items: center start;
    text-align: start;
  }
  .isStrip .lit::before {
    display: none;
  }
  .isStrip.pictured {
    grid-template-columns: 1fr 6rem;
    align-items: center;
  }
  .isStrip .text {
    grid-column: 1 / -1;
    max-height: 4.5rem;
  }

  .isScreen {
    --face: 28vh;
    --picture-shape: 16 / 10;
    --picture-height: 52vh;
    h2 {
      font-size: 2.4rem;
    }
    :global(.told) {
      font-size: 1.5rem;
    }
    .words {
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
