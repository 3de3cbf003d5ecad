<!-- The first line of a prompt: what is asked, and what it costs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isolated } from '$lib/ui/text.ts';

  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="question">
  <h2>{isolated(text)}</h2>
  {#if children}<div class="small muted">{@render children()}</div>{/if}
</div>

<style>
  .question {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font: 700 1rem/1.6 var(--sans);
  }
</style>
