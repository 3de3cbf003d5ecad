<script lang="ts">
  import { isTableAlone } from '../story/talk-tab.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
</script>

<!-- Where the dock has the message box, that says it. -->
<p class="muted centred" hidden={isTableAlone(table) && !table.isNewcomer}>
  {#if table.isNarrator}
    Tell the players what happens.
  {:else}
    {table.ownCharacters.length ? 'Tell the narrator what you do.' : 'Pick a character to begin.'}
  {/if}
</p>
