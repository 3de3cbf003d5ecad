<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, detail, children }: { title: string; detail: string; children: Snippet } = $props();
</script>

<div class="card stack tight" role="group" aria-label={title}>
  <div>
    <p class="told" dir="auto">{title}</p>
    {#if detail && detail !== title}<p class="small muted clipped" dir="auto">{detail}</p>{/if}
  </div>
  <div class="split">{@render children()}</div>
</div>

<style>
  .split {
    gap: 0.35rem;
  }
  .split > :global(button) {
    padding-inline: 0.2rem;
    font-size: 0.85rem;
  }
</style>
