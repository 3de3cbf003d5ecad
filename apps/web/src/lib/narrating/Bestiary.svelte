<script lang="ts">
  import { stemOf } from '@riposte/engine';
  import type { Sheet } from '@riposte/engine/forecast';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import FoeList from './FoeList.svelte';
  import type { Described } from './jobs.ts';

  let { bestiary }: { bestiary: Described[] } = $props();
  const table = useTable();

  const countOf = ({ name }: Sheet) =>
    table.cast.filter((member) => stemOf(member.name) === name).length;
</script>

{#each bestiary as group (group.title)}
  <section class="stack tight">
    <h3 class="eyebrow">{group.title}</h3>
    <FoeList {group}>
      {#snippet action(sheet)}
        <button
          class="two-line"
          aria-label="Add {sheet.name}"
          onclick={() => table.send({ type: 'bringInSheets', sheets: [sheet] })}
        >
          Add{#if countOf(sheet)}<small>{countOf(sheet)} here</small>{/if}
        </button>
      {/snippet}
    </FoeList>
  </section>
{/each}

<style>
  button {
    width: 4rem;
  }
</style>
