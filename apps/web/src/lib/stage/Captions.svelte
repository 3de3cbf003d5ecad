<!-- The present moment as a line of captions, for a wide screen. With nothing under way, it has the latest result. -->
<script lang="ts">
  import { resultsOnShow } from '@riposte/engine';
  import Face from '$lib/faces/Face.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { isolated } from '$lib/ui/text.ts';

  const MOST = 4;
  const table = useTable();

  const all = $derived(table.screens.staging?.captionsOf?.(table.view) ?? []);
  // The current one is always among those shown.
  const current = $derived(all.findIndex(({ state }) => state === 'current'));
  const from = $derived(Math.max(0, (current < 0 ? all.length : current + 1) - MOST));
  const shown = $derived(all.slice(from, from + MOST));
  // In a fight the system says what the room may know.
  const result = $derived(
    all.length || table.play.fight ? undefined : resultsOnShow(table.play).at(-1),
  );
</script>

<ol aria-label="Now" hidden={!all.length && (!result || result.void)}>
  {#if from}<li class="more">+{from}</li>{/if}
  {#each shown as { id, who, lead, text, state, answers } (id)}
    <li class={['card', state, { answers }]}>
      <Face {who} />
      <div>
        <p class={text ? 'lead muted' : 'words'}>{isolated(lead)}</p>
        {#if text}<p class="words" dir="auto">{text}</p>{/if}
      </div>
    </li>
  {/each}
  {#if from + MOST < all.length}<li class="more">+{all.length - from - MOST}</li>{/if}
  {#if result}
    <li class="card words">
      {isolated(table.screens.view.describeResult(result, table.setup).text)}
    </li>
  {/if}
</ol>

<style>
  ol {
    --face: 2.3rem;
    display: flex;
    gap: 1.1rem;
    align-items: center;
    justify-content: center;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    max-width: 34rem;
    padding: 0.45rem 0.9rem 0.45rem 0.55rem;
    animation: rise 180ms ease-out;
  }
  .more {
    flex: none;
    padding: 0.2rem 0.6rem;
    border-radius: 1rem;
    background: var(--veil);
  }
  .answers::before {
    content: '';
    position: absolute;
    right: calc(100% + 0.3rem);
    border: 0.4rem solid transparent;
    border-right: 0.5rem solid var(--decision);
    border-left: 0;
  }
  .lead {
    font-size: 0.8rem;
  }
  .words {
    font: 1.2rem/1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    text-wrap: balance;
  }
  .current {
    --face: 2.8rem;
    outline: 2px solid var(--decision-text);
  }
  .current .words {
    font-size: 1.5rem;
  }
  :is(.waiting, .struck) .words {
    color: var(--muted);
  }
  .struck .words {
    text-decoration: line-through;
  }
</style>
