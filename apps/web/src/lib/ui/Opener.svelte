<!-- A button that opens a dialog. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let {
    dialog,
    children,
    ...button
  }: HTMLButtonAttributes & { dialog: Snippet<[close: () => void]> } = $props();
  let isOpen = $state(false);
</script>

<button type="button" aria-haspopup="dialog" {...button} onclick={() => (isOpen = true)}>
  {@render children?.()}
</button>
{#if isOpen}{@render dialog(() => (isOpen = false))}{/if}
