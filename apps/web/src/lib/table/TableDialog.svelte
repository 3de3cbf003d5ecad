<!-- A dialog at the table. It covers the dock, so it says when a new decision comes up. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { useTable } from './live-table.svelte.ts';

  let { title, onclose, children }: ComponentProps<typeof Dialog> = $props();
  const table = useTable();
  const knownAtOpening = table.decision?.id;
</script>

<Dialog {title} {onclose}>
  {#snippet aside()}
    {#if table.decision && table.decision.id !== knownAtOpening}<span class="badge primary">
        Your decision
      </span>{/if}
  {/snippet}
  {@render children()}
</Dialog>
