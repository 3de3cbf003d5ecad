<!-- The last session's recap, while people settle down for the next. It leaves once play begins. -->
<script lang="ts">
  import Face from '$lib/faces/Face.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Markdown from '$lib/ui/Markdown.svelte';

  let { session }: { session: number } = $props();
  const table = useTable();

  const FACES = 8;
  const MS_A_PAGE = 12_000;

  const rewritten = $derived(table.campaign.sessions[session - 1]?.rewritten);
  const fetched = $derived.by(() => {
    void rewritten;
    // With no recap to be had, the table stays as it is.
    return table.api.recap(table.id, session).catch(() => undefined);
  });

  /** Nobody can scroll a television, so it turns its own pages, and then starts again. */
  function turnPages(box: HTMLElement) {
    const timer = setInterval(() => {
      const { scrollTop, scrollHeight, clientHeight } = box;
      const isAtEnd = scrollTop + clientHeight > scrollHeight - 4;
      box.scrollTo({ top: isAtEnd ? 0 : scrollTop + 0.75 * clientHeight });
    }, MS_A_PAGE);
    return () => clearInterval(timer);
  }
</script>

{#await fetched then recap}
  {#if recap?.story}
    <article class="previously shaded centred" aria-labelledby="previously">
      <h2 id="previously">Previously…</h2>
      {#if recap.cast.length}
        <ul class="row">
          {#each recap.cast.slice(0, FACES) as who (who.id)}
            <li class="lines centred">
              <Face {who} size={3.4} />
              <bdi class="clipped small">{who.name}</bdi>
            </li>
          {/each}
        </ul>
      {/if}
      <div class="account" {@attach turnPages}><Markdown text={recap.story} /></div>
    </article>
  {/if}
{/await}

<style>
  article {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.6rem;
    padding: 1.5rem 10% 1rem;
    overflow: hidden;
    border-radius: 0;
    animation: appear 700ms ease-out;
  }
  h2 {
    font-size: 2.8rem;
  }
  ul {
    justify-content: center;
    gap: 1rem;
  }
  li {
    gap: 0.3rem;
    max-width: 6rem;
  }
  .account {
    min-height: 0;
    padding-block: 1rem 1.5rem;
    overflow: hidden;
    mask: linear-gradient(transparent, #000 1rem, #000 calc(100% - 1.5rem), transparent);
    animation: appear 800ms 700ms ease-out backwards;
  }
  .account > :global(.told) {
    font-size: 1.4rem;
  }
  .account :global(div.told :is(h1, h2, h3, h4, h5, h6)) {
    margin-top: 0.3em;
    color: var(--decision-text);
    font-size: 1.2em;
  }
  .account :global(div.told blockquote) {
    padding: 0;
    border: 0;
    color: inherit;
    font-style: italic;
  }
  @media (prefers-reduced-motion: no-preference) {
    .account {
      scroll-behavior: smooth;
    }
  }
</style>
