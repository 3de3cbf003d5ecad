<!-- What the last session came to, while people settle down for the next. It leaves once play begins. -->
<script lang="ts">
  import type { Recap } from '@riposte/protocol';
  import Face from '$lib/faces/Face.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { isolated } from '$lib/ui/text.ts';

  let { session }: { session: number } = $props();
  const table = useTable();

  const FACES = 8;
  const SCENES = 4;

  /** As much as can be read from a sofa: what befell the party, how the last fight ended, and what was learnt. */
  const gistOf = ({ wounds, wounded, contests, canon }: Recap) => [
    ...wounds.filter((_, index) => wounded[index]?.role === 'player').slice(-1),
    ...contests.slice(-1),
    ...canon.slice(-2),
  ];

  // With no recap to be had, the table stays as it is.
  const fetched = $derived(table.api.recap(table.id, session).catch(() => undefined));
</script>

{#await fetched then recap}
  {const lines = $derived(recap ? gistOf(recap) : [])}
  {#if recap && (lines.length || recap.scenes.length)}
    <article class="previously shaded stack centred" aria-labelledby="previously">
      <h2 id="previously">Previously…</h2>
      {#if recap.cast.length}
        <ul class="row">
          {#each recap.cast.slice(0, FACES) as who (who.id)}
            <li class="lines centred">
              <Face {who} size={4.2} />
              <bdi class="clipped small">{who.name}</bdi>
            </li>
          {/each}
        </ul>
      {/if}
      <p class="accent told">{recap.scenes.slice(-SCENES).map(isolated).join(' · ')}</p>
      <ol class="stack tight">
        {#each lines as text, index (index)}
          <li class="told" style:--turn={index}>{isolated(text)}</li>
        {/each}
      </ol>
    </article>
  {/if}
{/await}

<style>
  article {
    position: absolute;
    inset: 0;
    z-index: 2;
    align-content: center;
    gap: 1.1rem;
    padding: 2rem 12%;
    overflow: hidden;
    border-radius: 0;
    animation: appear 700ms ease-out;
  }
  h2 {
    font-size: 3.4rem;
  }
  ul {
    justify-content: center;
    gap: 1rem;
  }
  ul li {
    gap: 0.3rem;
    max-width: 6rem;
  }
  .told {
    font-size: 1.45rem;
  }
  ol li {
    animation: appear 800ms calc(900ms + var(--turn) * 1200ms) ease-out backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
