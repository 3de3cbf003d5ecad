<script lang="ts">
  import { page } from '$app/state';
  import { onMount } from 'svelte';
  import Brand from '$lib/home/Brand.svelte';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import { LiveTable } from '$lib/table/live-table.svelte.ts';
  import TableScreen from '$lib/table/TableScreen.svelte';

  let table = $state.raw<LiveTable>();

  onMount(() => {
    const opened = (table = new LiveTable(page.params.campaign ?? ''));
    return () => opened.close();
  });
</script>

<svelte:window ononline={() => table?.wake()} />
<svelte:document onvisibilitychange={() => document.hidden || table?.wake()} />

{#if table?.status === 'unseated'}
  <DeadEnd title="You have no seat at this table">
    Ask your narrator for the invite link. If you have played here before, it lets you ask for your
    seat back.
  </DeadEnd>
{:else if table?.isSeated}
  <TableScreen {table} />
{:else}
  <main class="narrow-page">
    <Brand />
    <p class="muted" role="status">Taking your seat…</p>
  </main>
{/if}
