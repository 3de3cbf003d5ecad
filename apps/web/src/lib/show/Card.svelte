<!-- A result that has landed, in its system's words, with the narrator's gavel. -->
<script lang="ts">
  import type { Result } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import Gavel from '../ledger/Gavel.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import type { Moment } from './moment.ts';
  import Tableau from './Tableau.svelte';

  interface Props {
    result: Result & { void?: true };
    label?: string;
    /** The gavel's label. Without one there is no gavel. */
    gavel?: string;
    /** On a phone it leaves room for a prompt. */
    isBrief?: boolean;
    /** Puts it in other words. */
    reworded?: Partial<Moment>;
    /** More about each side, given its index. */
    under?: Snippet<[number]>;
    /** What has come of it. */
    children?: Snippet;
  }
  let { result, label, gavel, isBrief, reworded, under, children }: Props = $props();
  const table = useTable();
  const moment = $derived(table.director?.teller.result(result, table.view));
</script>

{#if moment}
  <article
    class={[
      'theatre',
      { isBrief, void: result.void, hasCorner: result.void || (gavel && table.isNarrator) },
    ]}
    aria-label={label}
  >
    <div class="picture">
      <Tableau moment={{ ...moment, ...reworded }} {under} />
      <div class="corner">
        {#if result.void}<span class="badge">Void</span>{/if}
        {#if gavel}<Gavel result={result.id} label={gavel} />{/if}
      </div>
    </div>
    <div class="more stack tight">{@render children?.()}</div>
  </article>
{/if}

<style>
  @media (width < 62rem) {
    article.isBrief {
      --words: none;
      font-size: 0.85rem;
    }
  }
  /* Whoever has watched it land wants the next throw first, and a television has room for only one. */
  @media (prefers-reduced-motion: no-preference) {
    .isBrief + :global(div:has(> article)) {
      order: -1;
    }
    :global(.on-show) .isBrief:has(:global(+ div > article)) {
      display: none;
    }
  }
  .picture {
    position: relative;
  }
  .hasCorner {
    --corner: var(--touch);
  }
  .corner {
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    place-items: center;
  }
  .badge {
    margin: 0.3rem;
  }
  .more:has(> :global(*)) {
    padding: 0.5rem 0.75rem;
  }
  .void {
    filter: grayscale(1);
  }
  .void :global(strong) {
    text-decoration: line-through;
  }
</style>
