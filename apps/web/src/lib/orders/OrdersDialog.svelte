<script lang="ts">
  import { Button, TableDialog } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';
  import Orders from './Orders.svelte';

  let { onclose, onaway = onclose }: { onclose(): void; onaway?(): void } = $props();
  const table = useTable();
  const { post, away } = $derived(table.campaign);

  async function lookAway() {
    if (await table.send({ type: 'lookAway', on: true })) onaway();
  }
</script>

<TableDialog title="Standing orders" {onclose}>
  <p class="muted">
    {post ? 'They answer for you between your turns.' : 'They answer for you while you look away.'}
    Nobody else sees them, not even the narrator.
  </p>
  <Orders />
  {#if !post && !away?.includes(table.seat)}
    <Button large primary onclick={lookAway}>Look away</Button>
  {/if}
</TableDialog>
