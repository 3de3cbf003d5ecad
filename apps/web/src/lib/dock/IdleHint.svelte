<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
</script>

<p class="muted centred">
  {#if table.isNarrator}
    Tell the players what happens.
  {:else}
    {table.ownCharacters.length ? 'Tell the narrator what you do.' : 'Pick a character to begin.'}
  {/if}
</p>
