<!-- A prompt's buttons, which stay in sight under a list of any length. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="split">{@render children()}</div>

<style>
  div {
    position: sticky;
    bottom: -0.25rem;
    gap: 0.35rem;
    margin-block: -0.25rem;
    padding-block: 0.25rem;
    background: var(--card);
  }
  div > :global(button.large) {
    font-size: clamp(0.85rem, 3.8vw, 1rem);
  }
</style>
