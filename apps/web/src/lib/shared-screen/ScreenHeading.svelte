<!-- Where the story is, and the figures that the room watches. -->
<script lang="ts">
  import Chips from '$lib/stage/Chips.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { isolated, joined } from '$lib/ui/text.ts';

  const table = useTable();
  const { name, scene } = $derived(table.campaign);
  const { headline } = $derived(table);
  const title = $derived(headline?.title ?? scene?.title);
  const detail = $derived(
    headline ? joined([headline.detail, table.screens.staging?.stakesOf?.(table.view)]) : name,
  );
</script>

<header>
  {#if title}
    <div class="shaded">
      <h1 class="clipped" dir="auto">{title}</h1>
      <p class="clipped muted">{isolated(detail)}</p>
    </div>
  {/if}
  <Chips />
</header>

<style>
  header {
    --chip: 1.05rem;
    --chips-at: end;
    display: flex;
    gap: 1.5rem;
    align-items: start;
    justify-content: space-between;
  }
  .shaded {
    flex: none;
    max-width: 60%;
    padding: 0.5rem 1.2rem 0.65rem;
  }
  h1 {
    font-size: 2.3rem;
  }
  header > :global(.chips) {
    flex: 1;
  }
  @media (orientation: portrait) {
    header {
      --chips-at: start;
      flex-direction: column;
      gap: 0.5rem;
    }
    .shaded {
      max-width: 100%;
    }
  }
</style>
