<script lang="ts">
  import { runningContest } from '@riposte/engine/systems/contests';
  import AddFoesButton from './AddFoesButton.svelte';
  import CheckButton from '../checks/CheckButton.svelte';
  import Roster from './Roster.svelte';
  import Sheet from './Sheet.svelte';
  import { useContests } from '../table.ts';

  const table = useContests();
</script>

{#each table.ownCharacters as character (character.id)}
  <div class="card stack">
    <h2><bdi>{character.name}</bdi></h2>
    <Sheet {character} />
  </div>
{/each}

<Roster />

{#if table.isNarrator}
  <div class="split">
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
  </div>
{/if}
