<!-- The start of a list that may run to thousands, and a button for more. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { Snippet } from 'svelte';

  const AT_ONCE = 30;
  let { items, more, each }: { items: Item[]; more: string; each: Snippet<[Item]> } = $props();
  let shown = $state(AT_ONCE);
</script>

{#each items.slice(0, shown) as item (item.id)}{@render each(item)}{/each}
{#if items.length > shown}
  <button onclick={() => (shown += AT_ONCE)}>{more} ({items.length - shown})</button>
{/if}
