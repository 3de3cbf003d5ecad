<!-- Whom and what the party has met, at the top of the journal. A shelf replaces the rest of it. -->
<script lang="ts" module>
  import type { Met } from '@riposte/engine';

  const SHELVES: Record<string, { kinds: Met['kind'][]; empty: string }> = {
    People: { kinds: ['neutral', 'ally'], empty: 'The people whom the party meets gather here.' },
    Foes: { kinds: ['foe'], empty: 'The party has faced nobody yet.' },
    Factions: { kinds: ['faction'], empty: 'The party knows of no faction yet.' },
    Places: { kinds: ['place'], empty: 'Each scene leaves its place here.' },
  };
  const LATEST = 3;
</script>

<script lang="ts">
  import { folded, namesOf } from '@riposte/engine';
  import LongList from '$lib/journal/LongList.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { allegiancesOf, dossierOf, entriesOf } from './entries.ts';
  import Row from './Row.svelte';

  let { words, shelf = $bindable() }: { words: string[]; shelf?: string } = $props();
  const table = useTable();

  const all = $derived(entriesOf(table).toReversed());
  const on = (name: string) => all.filter(({ kind }) => SHELVES[name]?.kinds.includes(kind));

  // It is worked out at the first letter of a search, and not again for the next.
  const searched = $derived(
    all.map((entry) => {
      const { id, name, about, secret, where, standing } = entry;
      const ties = namesOf(allegiancesOf(table, entry));
      const texts = [name, about, secret, where, standing, ...ties, dossierOf(table, id).secret];
      return { entry, text: folded(texts.join(' ')) };
    }),
  );
  const found = $derived(
    words.length
      ? searched
          .filter(({ text }) => words.every((word) => text.includes(word)))
          .map(({ entry }) => entry)
      : [],
  );
  const latest = $derived(
    table.campaign.met
      .filter(({ kind }) => kind !== 'place')
      .slice(-LATEST)
      .reverse(),
  );
</script>

{#snippet list(label: string, items: Met[], isTitled = true)}
  {#if items.length}
    <div class="stack tight" role="group" aria-label={label}>
      {#if isTitled}<h2 class="eyebrow">{label}</h2>{/if}
      <LongList {items} more="Met earlier">
        {#snippet each(entry)}<Row {entry} />{/snippet}
      </LongList>
    </div>
  {/if}
{/snippet}

{#if words.length}
  {@render list('Among those met', found)}
{:else}
  <div class="shelves" role="group" aria-label="Parts of the journal">
    {#each [undefined, ...Object.keys(SHELVES)] as name (name)}
      <button
        class={['two-line', { primary: shelf === name }]}
        aria-pressed={shelf === name}
        onclick={() => (shelf = name)}
      >
        {name ?? 'All'}
        {#if name}<small>{on(name).length}</small>{/if}
      </button>
    {/each}
  </div>
  {#if shelf}
    {#if table.isNarrator && shelf === 'People'}
      <Opener load={() => import('./narrating/PersonDialog.svelte')}>New person</Opener>
    {:else if table.isNarrator && shelf === 'Factions'}
      <Opener load={() => import('./narrating/FactionDialog.svelte')}>New faction</Opener>
    {/if}
    {#key shelf}{@render list(shelf, on(shelf), false)}{/key}
    {#if !on(shelf).length}<p class="muted">{SHELVES[shelf]?.empty}</p>{/if}
  {:else}
    {@render list('Lately met', latest)}
  {/if}
{/if}

<style>
  .shelves {
    display: flex;
    gap: 0.2rem;
  }
  .shelves > button {
    flex: auto;
    padding-inline: 0.1rem;
    font-size: 0.78rem;
  }
</style>
