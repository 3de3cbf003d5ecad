<script lang="ts">
  import { runningContest } from '@riposte/engine/systems/contests';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import AddFoesButton from './AddFoesButton.svelte';
  import CheckButton from './CheckButton.svelte';
  import NewCharacter from './NewCharacter.svelte';
  import Roster from './Roster.svelte';
  import Sheet from './Sheet.svelte';
  import { useContests } from './table.ts';

  const table = useContests();
  const own = $derived(table.ownCharacters);
</script>

{#each own as character (character.id)}
  <div class="card stack">
    <h2><bdi>{character.name}</bdi></h2>
    <Sheet {character} />
  </div>
{/each}

<Roster />

<div class="tiles" hidden={!table.isNarrator && !table.isPlayer}>
  {#if table.isNarrator}
    <AddFoesButton />
    {#if runningContest(table.play)}
      <CheckButton />
    {:else}
      <button
        disabled={!table.cast.length}
        title="Restores everyone's health"
        onclick={() => table.send({ type: 'rest' })}
      >
        Rest
      </button>
    {/if}
  {/if}
  <Opener class="quiet">
    {table.isNarrator
      ? 'Add a player character'
      : own.length
        ? 'Another character'
        : 'Make a character'}
    {#snippet dialog(onclose)}<TableDialog title="A new character" {onclose}>
        <NewCharacter ondone={onclose} />
      </TableDialog>{/snippet}
  </Opener>
</div>

<style>
  .tiles {
    grid-template-columns: 1fr 1fr;
  }
  .tiles > :global(.quiet) {
    grid-column: 1 / -1;
  }
</style>
