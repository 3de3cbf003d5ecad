<!-- A fight's title and round. A phone has both in its header. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    fight: { title: string; round: number };
    kind?: string;
    /** The narrator's way to stop it early. */
    children?: Snippet;
  }
  let { fight, kind, children }: Props = $props();
  const table = useTable();
  const menu = $derived(table.isNarrator ? children : undefined);
</script>

<div class={['row', { 'wide-only': !menu }]}>
  <h2 class="grow wide-only" dir="auto">{fight.title}</h2>
  <span class="badge wide-only">{kind ? `${kind} · ` : ''}Round {fight.round}</span>
  {@render menu?.()}
</div>

<style>
  .row {
    justify-content: end;
  }
  h2 {
    font-size: 1.6rem;
  }
  /* A phone has better uses for the top of the table. */
  @media (width < 62rem) {
    .row {
      order: 1;
    }
  }
</style>
