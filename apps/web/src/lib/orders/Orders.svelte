<!-- What each of this player's characters does in their absence. -->
<script lang="ts">
  import { Lazy } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';
  import Section from '../table/Section.svelte';

  const table = useTable();
  const { loadOrders } = table.screens;
</script>

{#if loadOrders}
  <Section name="orders">
    {#each table.ownCharacters as character (character.id)}
      <div class="stack tight">
        {#if table.ownCharacters.length > 1}<h3><bdi>{character.name}</bdi></h3>{/if}
        <Lazy load={loadOrders} props={{ character }} />
      </div>
    {/each}
  </Section>
{/if}
