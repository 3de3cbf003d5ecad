<!-- A button that opens a dialog. Declare a form's state inside the snippet, so that it starts afresh each time. -->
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
