<!-- The figures that the table watches: what each party has left, and the clocks. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import ProgressClocks from '$lib/prep/ProgressClocks.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { emblemOf } from './board/layout.ts';

  const table = useTable();
  const Own = table.screens.staging?.Chips;
  const parties = $derived(table.screens.staging?.partiesOf?.(table.view) ?? []);
</script>

<div class="chips" hidden={!parties.length && !table.campaign.progress.length}>
  {#each parties as { id, name, total, unit } (id)}
    <p class="pill">
      <span aria-hidden="true" hidden={!emblemOf(table, id)}>{emblemOf(table, id)}</span>
      <bdi class="clipped">{capitalised(name)}</bdi>
      <strong class={unit ? 'accent' : 'bad'}>{total}</strong>
      <span class="unseen">{unit}</span>
    </p>
  {/each}
  {#if Own && parties.length}<Own />{/if}
  <ProgressClocks />
</div>

<style>
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    align-items: center;
    justify-content: var(--chips-at, center);
    font-size: var(--chip, 0.8rem);
  }
  .chips :global(.pill) {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.2em 0.8em;
    border-radius: 2em;
    background: var(--veil);
  }
  strong {
    flex: none;
  }
</style>
