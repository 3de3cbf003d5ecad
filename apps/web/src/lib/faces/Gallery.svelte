<!-- Every emblem, on shelves, with a search that knows their other names. -->
<script lang="ts">
  import { capitalised, type Colour } from '@riposte/engine';
  import { EMBLEMS, emblemsFor } from '@riposte/engine/emblems';
  import { isComposing } from '../forms/enter.ts';
  import { counted } from '../ui/text.ts';
  import Face from './Face.svelte';

  interface Props {
    chosen?: string;
    colour: Colour;
    role?: string;
    onpick(emblem: string): void;
  }
  let { chosen, colour, role, onpick }: Props = $props();
  const name = $props.id();

  let query = $state('');
  const found = $derived(query.trim() ? emblemsFor(query) : undefined);
  const SHELVES = [...new Set(EMBLEMS.map(({ shelf }) => shelf))].map((title) => ({
    title,
    emblems: EMBLEMS.filter(({ shelf }) => shelf === title),
  }));
  const shelves = $derived(found ? [{ title: '', emblems: found }] : SHELVES);

  /** Enter takes the best match, where it would otherwise send the form. */
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (found?.[0]) onpick(found[0].id);
  }
</script>

<fieldset class="stack tight">
  <legend class="unseen">Emblem</legend>
  <div class="search">
    <input
      type="search"
      aria-label="Find an emblem"
      placeholder="Find one: pirate, wolf, robot…"
      autocomplete="off"
      maxlength="60"
      bind:value={query}
      {onkeydown}
    />
  </div>
  <p class={found ? 'small muted' : 'unseen'} role="status">
    {#if found?.length}
      {counted(found.length, 'emblem')}
    {:else if found}
      No emblem goes by that. Try a plainer word, or upload a portrait.
    {/if}
  </p>
  {#each shelves as { title, emblems } (title)}
    {#if title}<p class="eyebrow">{title}</p>{/if}
    <div class="shelf" style:--count={emblems.length}>
      {#each emblems as { id: emblem } (emblem)}
        {const label = $derived(capitalised(emblem.replaceAll('-', ' ')))}
        <label class="chip" title={label}>
          <input
            type="radio"
            {name}
            aria-label={label}
            checked={emblem === chosen}
            onchange={() => onpick(emblem)}
          />
          <Face who={{ name: label, role, face: { emblem, colour } }} size={2.9} />
        </label>
      {/each}
    </div>
  {/each}
  <p class="credit small muted">
    Emblems by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0,
    recoloured.
  </p>
</fieldset>

<style>
  /* The dialog keeps its height, so the search stays under the finger as the list shrinks. */
  fieldset {
    min-height: 70dvh;
  }
  .search {
    position: sticky;
    top: -0.4rem;
    z-index: 1;
    margin-block: -0.3rem;
    padding-block: 0.3rem;
    background: var(--card);
  }
  .eyebrow,
  .credit {
    margin-top: 0.5rem;
  }
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.35rem, 1fr));
    row-gap: 0.1rem;
    margin: -0.25rem;
    padding: 0.25rem;
    /* Or a browser would fetch every drawing at once, lazy as they are. */
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--count) * 0.5rem);
  }
  label {
    padding: 0.25rem 0;
  }
  label:not(:hover, :has(:checked)) {
    background: none;
  }
  input[type='radio'] {
    scroll-margin-top: 3.5rem;
  }
</style>
