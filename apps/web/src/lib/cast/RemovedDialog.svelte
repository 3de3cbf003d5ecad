<!-- The characters whom the narrator has removed, latest first, and a way back for each. -->
<script lang="ts">
  import { capitalised, hasWords, wordsIn } from '@riposte/engine';
  import { Face, TableDialog } from '$lib';
  import LongList from '../journal/LongList.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import Section from '../table/Section.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const SEEN_AT_A_GLANCE = 8;
  let query = $state('');
  const { removed } = $derived(table.play);
  const found = $derived(
    removed.filter(({ character }) => hasWords(character.name, wordsIn(query))).reverse(),
  );
</script>

<TableDialog title="Removed characters" {onclose}>
  {#if query || removed.length > SEEN_AT_A_GLANCE}
    <input type="search" aria-label="Find by name" placeholder="Find by name" bind:value={query} />
  {/if}
  <Section name="history">
    <LongList items={found} more="Removed earlier">
      {#snippet each({ id, character })}
        <div class="spread">
          <Face who={character} />
          <p class="lines grow">
            <strong><bdi>{character.name}</bdi></strong>
            <span class="small muted">
              {capitalised(character.role)}{table.isOut(character) ? ' · out of play' : ''}
            </span>
          </p>
          <button
            aria-label="Restore {character.name}"
            onclick={() => table.send({ type: 'restoreCharacter', character: id })}
          >
            Restore
          </button>
        </div>
      {/snippet}
    </LongList>
    {#if !found.length}
      <p class="muted">
        {query
          ? 'Nobody of that name was removed.'
          : 'Those whom you remove wait here, as they were.'}
      </p>
    {/if}
  </Section>
</TableDialog>
