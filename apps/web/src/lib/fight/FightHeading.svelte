<!-- A fight's title and round. A phone has both in its header. -->
<script lang="ts">
  import type { Command, Shapes } from '@riposte/engine';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    kind?: string;
    /** The narrator's button to end it early, and what that does. */
    stop?: { label: string; effect: string };
  }
  let { kind, stop }: Props = $props();
  const table = tableOf<Shapes, Command>()();
  const isKindNews = $derived(kind && !table.headline?.title.startsWith(kind));
  const end = () => table.send({ type: 'endFight' });
</script>

<div class={['row', { 'wide-only': !(stop && table.isNarrator) }]}>
  <h2 class="grow wide-only" dir="auto">{table.headline?.title}</h2>
  <span class="badge wide-only">
    {isKindNews ? `${kind} · ` : ''}Round {table.play.fight?.round}
  </span>
  {#if stop && table.isNarrator}
    <Confirm label={stop.label} question="{stop.label}?" onconfirm={end}>{stop.effect}</Confirm>
  {/if}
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
