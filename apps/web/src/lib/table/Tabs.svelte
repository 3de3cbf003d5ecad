<script lang="ts">
  import { useTable, type Tab } from './live-table.svelte.ts';

  const table = useTable();
  const tabs: [Tab, string][] = $derived([
    ['table', 'Table'],
    ['cast', table.isPlayer ? 'Sheet' : 'Cast'],
    ['story', 'Story'],
    ['journal', 'Journal'],
    ['notes', 'Notes'],
    ...(table.isNarrator ? [['prep', 'Prep'] as [Tab, string]] : []),
  ]);

  const lastSpoken = $derived(
    table.story.news?.lines.some(({ kind }) => kind === 'speech') && table.story.news.seq,
  );
  let hasUnread = $state(false);
  $effect(() => {
    if (lastSpoken) hasUnread = true;
  });
  $effect(() => {
    if (table.tab === 'story' && hasUnread) hasUnread = false;
  });
</script>

<nav class={{ beside: table.tab === 'table' || table.tab === 'cast' }} aria-label="Views">
  {#each tabs as [tab, label] (tab)}
    <button
      class="quiet"
      data-for={tab}
      aria-current={table.tab === tab}
      onclick={() => (table.tab = tab)}
    >
      {label}{#if tab === 'story' && hasUnread}<i title="New messages"></i>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
  }
  i {
    position: absolute;
    top: 0.4rem;
    left: calc(50% + 1.1rem);
    width: 0.45rem;
    height: 0.45rem;
    border-radius: 50%;
    background: var(--decision);
  }
  @media (width < 62rem) {
    nav {
      padding-bottom: env(safe-area-inset-bottom);
      border-top: 1px solid var(--line);
      background: var(--card);
    }
    button {
      flex: 1;
      padding-inline: 0;
      border-radius: 0;
      font-size: 0.88rem;
      font-weight: 400;
    }
    button[aria-current='true'] {
      box-shadow: inset 0 2px var(--decision);
      color: var(--text);
      font-weight: 700;
    }
  }
  @media (48rem <= width < 62rem) and (height >= 30rem) {
    [data-for='cast'] {
      display: none;
    }
    .beside [data-for='table'] {
      box-shadow: inset 0 2px var(--decision);
      color: var(--text);
      font-weight: 700;
    }
  }
  @media (width >= 62rem) {
    nav {
      gap: 0.25rem;
      padding: 0.6rem 0.75rem 0.25rem;
    }
    [data-for='table'],
    [data-for='cast'],
    i {
      display: none;
    }
    button {
      flex: 1 1 auto;
      padding-inline: 0.3rem;
    }
    button[aria-current='true'],
    .beside [data-for='story'] {
      background: var(--control);
      color: var(--text);
    }
  }
</style>
