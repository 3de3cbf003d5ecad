<script lang="ts">
  import type { Sheet } from '@riposte/engine/forecast';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import FoeList from './FoeList.svelte';
  import type { Described } from './jobs.ts';

  let { bestiary }: { bestiary: Described[] } = $props();
  const table = useTable();

  let refusal = $state<{ of: Described; text?: string }>();
  const countOf = ({ name }: Sheet) =>
    table.cast.filter((member) => member.name.replace(/ \d+$/, '') === name).length;

  async function add(group: Described, sheet: Sheet) {
    refusal = { of: group, text: await table.attempt({ type: 'bringInSheets', sheets: [sheet] }) };
  }
</script>

{#each bestiary as group (group.title)}
  <section class="stack tight">
    <h3 class="eyebrow">{group.title}</h3>
    <FoeList {group}>
      {#snippet action(sheet)}
        <button class="two-line" aria-label="Add {sheet.name}" onclick={() => add(group, sheet)}>
          Add{#if countOf(sheet)}<small>{countOf(sheet)} here</small>{/if}
        </button>
      {/snippet}
    </FoeList>
    {#if refusal?.text && refusal.of.title === group.title}<p class="problem" role="alert">
        {refusal.text}
      </p>{/if}
  </section>
{/each}

<style>
  button {
    width: 4rem;
  }
</style>
