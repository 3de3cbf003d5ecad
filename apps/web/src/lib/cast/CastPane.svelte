<!-- The system's sheets and roster, between what every system has above and below them. -->
<script lang="ts">
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import NewCharacterButton from './NewCharacterButton.svelte';

  const table = useTable();
  const { Cast } = table.screens;
</script>

{#if table.isNarrator}
  <div class="tools stack tight">
    <Lazy load={() => import('$lib/narrating/Tools.svelte')} props={{}} />
  </div>
{/if}
<Cast />
{#if !table.cast.length}<p class="muted">Characters appear here as players make them.</p>{/if}
{#if table.isNarrator}
  <NewCharacterButton quiet label="Add a player character" />
{:else if table.isPlayer}
  <NewCharacterButton
    quiet
    label={table.ownCharacters.length ? 'Another character' : 'Make a character'}
  />
{/if}

<style>
  /* Its room is kept while it loads. */
  .tools {
    min-height: 7.75rem;
  }
</style>
