<!-- The narrator's tools or a player's own sheets, and under them the roster. -->
<script lang="ts">
  import Neutrals from '$lib/met/Neutrals.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import AddNpcsButton from './AddNpcsButton.svelte';
  import { pinnedSheets } from './characters.ts';
  import NewCharacterButton from './NewCharacterButton.svelte';
  import SheetFrame from './SheetFrame.svelte';
  import SheetHeading from './SheetHeading.svelte';

  const table = useTable();
  const { Roster, CastActions, rollsFromSheets, hasForecasts } = table.screens;
</script>

{#if table.isNarrator}
  {#if hasForecasts}
    <div class="tools stack tight">
      <Lazy load={() => import('$lib/narrating/Tools.svelte')} props={{}} />
    </div>
  {/if}
  <div class="actions">
    <AddNpcsButton key="+" />
    <Opener load={() => import('$lib/met/narrating/PersonDialog.svelte')}>Add person</Opener>
    {#if CastActions}<CastActions />{/if}
    {#if table.cast.length}
      <Opener load={() => import('$lib/belongings/HandOutDialog.svelte')}>Hand out loot</Opener>
      <Opener load={() => import('$lib/belongings/MilestoneDialog.svelte')}>Milestone</Opener>
    {/if}
  </div>
{/if}
{#each pinnedSheets(table) as character (character.id)}
  {#if rollsFromSheets}
    <SheetHeading {character} size={2.75} />
    <SheetFrame {character} />
  {:else}
    <div class="card stack">
      <SheetHeading {character} />
      <SheetFrame {character} />
    </div>
  {/if}
{/each}
<Roster />
<Neutrals />
{#if !table.cast.length}<p class="muted">Characters appear here as players make them.</p>{/if}
{#if table.isNarrator}
  <NewCharacterButton quiet label="Add a player character" />
  <Opener class="quiet" load={() => import('./RemovedDialog.svelte')}>Removed</Opener>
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
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .actions > :global(button) {
    flex: auto;
    padding-inline: 0.5rem;
    font-size: 0.85rem;
  }
</style>
