<!-- A fight's title and round, and the narrator's way to stop it early. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    title: string;
    round: number;
    /** What the system calls a fight. */
    word: string;
    onstop(): void;
    /** What stopping does. */
    children: Snippet;
  }
  let { title, round, word, onstop, children }: Props = $props();
  const table = useTable();
</script>

<div class={['row', { plain: !table.isNarrator }]}>
  <h2 dir="auto">{title}</h2>
  <span class="badge">Round {round}</span>
  {#if table.isNarrator}
    <Confirm label="Stop the {word}" question="Stop the {word}?" onconfirm={onstop} {children} />
  {/if}
</div>

<style>
  .row {
    justify-content: end;
  }
  h2 {
    flex: 1;
  }
  /* A phone has the title in its header, and better uses for the top of the table. */
  @media (width < 62rem) {
    .row {
      order: 1;
    }
    h2,
    .badge,
    .plain {
      display: none;
    }
  }
</style>
