<script lang="ts">
  import { listed, documentsOf } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import PrepItem from './PrepItem.svelte';
  import { useReading } from './scenes/reading.svelte.ts';

  const [table, reading] = [useTable(), useReading()];
</script>

<div class="stack tight">
  <h2 class="eyebrow">Hidden reinforcements</h2>
  {#each documentsOf(table.view, 'narrator').reserves as { id, title, sheets } (id)}
    <PrepItem {title} detail={listed(sheets.map(({ name }) => name))}>
      <Confirm
        label="Discard"
        question="Discard them?"
        onconfirm={() => table.send({ type: 'discardReserve', reserve: id })}
      >
        The players never knew. This cannot be undone.
      </Confirm>
      {#if reading.open}
        {const scene = $derived(reading.open.id)}
        <button onclick={() => table.send({ type: 'placeReserve', reserve: id, scene })}>
          Put in the scene
        </button>
      {/if}
      <button class="primary" onclick={() => table.send({ type: 'revealReserve', reserve: id })}>
        Reveal
      </button>
    </PrepItem>
  {:else}
    <p class="small muted">
      Turn on "Keep them hidden" when adding foes, and they wait here until you reveal them.
    </p>
  {/each}
</div>
