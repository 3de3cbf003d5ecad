<!-- In the roster: those in the scene who are on no side. -->
<script lang="ts">
  import { neutralsIn } from '@riposte/engine';
  import Face from '$lib/faces/Face.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const table = useTable();
  const here = $derived(neutralsIn(table.view));
</script>

{#if here.length}
  <div class="stack tight screen-only" role="group" aria-label="Also here">
    <h2 class="eyebrow">Also here</h2>
    {#each here as who (who.id)}
      <button class="entry" aria-haspopup="dialog" onclick={() => (table.looking = who.id)}>
        <Face {who} size={2.4} isPassive /><bdi class="grow">{who.name}</bdi>
      </button>
    {/each}
  </div>
{/if}
